import { draftSchema, type Entry, type Scope, type StoredEntry, scopeKey } from '../../entries/entry';
import { freeName } from '../../entries/names';
import { Problem } from '../../i18n/problem';
import { lineOf, noteName } from '../../prompt/commands/facts';
import type { Transaction } from '../../store/database';
import { freeNameIn } from '../../store/free-name';
import { changeLibrary, eraseEntry, putEntry, readEntry } from '../../store/library';
import { locate, type Where } from '../locate';
import type { ChatSender } from '../sender';

/** A page can fill its own composer, so it must not be able to fill the library. */
const MOST_UNCONFIRMED_PER_SITE = 200;

type NoteFields = Pick<Entry, 'scope'> & Partial<Pick<StoredEntry, 'author' | 'onlyOn' | 'unconfirmed'>>;

/** Its name is free in every scope, so a note never hides another entry. */
export async function addNote(tx: Transaction, fact: string, fields: NoteFields): Promise<StoredEntry> {
  const stem = noteName(fact);
  const similar = await tx
    .objectStore('heads')
    .index('name')
    .getAll(IDBKeyRange.bound(stem, `${stem}\uffff`));
  const name = freeName(stem, (candidate) => similar.some((head) => head.name === candidate));
  const draft = draftSchema.parse({ name, description: lineOf(fact), body: fact, kind: 'note' });
  return putEntry(tx, { ...draft, ...fields, id: crypto.randomUUID() });
}

async function putInScope(tx: Transaction, entry: StoredEntry, scope: Scope): Promise<void> {
  const isMoved = scopeKey(scope) !== scopeKey(entry.scope);
  await putEntry(tx, { ...entry, scope, name: isMoved ? await freeNameIn(tx, { ...entry, scope }) : entry.name });
}

export function saveNote(id: string | undefined, fact: string, scope: Scope): Promise<void> {
  return changeLibrary(async (tx) => {
    if (!id) return void (await addNote(tx, fact, { scope }));
    const entry = await readEntry(id, tx);
    if (entry.pack?.access === 'read') throw new Problem('libraryReadOnlyError', { name: entry.name });
    // A description that was written for the note stays. One that is the note itself follows it.
    const description = entry.description === lineOf(entry.body) ? lineOf(fact) : entry.description;
    await putInScope(tx, { ...entry, description, body: fact.replace(/\r\n?/g, '\n') }, scope);
  });
}

export function confirmNotes(ids: string[]): Promise<void> {
  return changeLibrary(async (tx) => {
    for (const id of ids) {
      const { unconfirmed, ...entry } = await readEntry(id, tx);
      if (unconfirmed) await putEntry(tx, { ...entry, onlyOn: [] });
    }
  });
}

/** Where a page's note would go. Nothing from a private window is stored. */
export async function placeForNote(where: Where, sender: ChatSender) {
  if (sender.isPrivate) throw new Problem('memoryPrivate');
  const { place, projects } = await locate(where, sender);
  return { ...place, project: projects.find(({ id }) => id === place.project)?.id ?? null };
}

const isPagesOwn = ({ unconfirmed, onlyOn }: Pick<StoredEntry, 'unconfirmed' | 'onlyOn'>, { site }: ChatSender) =>
  !!unconfirmed && onlyOn.join() === site.origin;

async function readPagesOwn(tx: Transaction, id: string, sender: ChatSender): Promise<StoredEntry> {
  const entry = await readEntry(id, tx);
  if (sender.isPrivate || !isPagesOwn(entry, sender)) throw new Problem('rememberConfirmed');
  return entry;
}

export async function saveFromPage({ fact, ...where }: Where & { fact: string }, sender: ChatSender) {
  const { site, project } = await placeForNote(where, sender);
  const scope: Scope = project ? { type: 'project', id: project } : { type: 'everywhere' };
  return changeLibrary(async (tx) => {
    const waiting = (await tx.objectStore('heads').getAll()).filter((head) => isPagesOwn(head, sender));
    if (waiting.length >= MOST_UNCONFIRMED_PER_SITE) throw new Problem('rememberTooMany', { count: waiting.length });
    const { id } = await addNote(tx, fact, { scope, onlyOn: [site], unconfirmed: true });
    return { id, scope: scope.type };
  });
}

export async function moveFromPage(input: Where & { id: string; scope: Scope['type'] }, sender: ChatSender) {
  const place = await placeForNote(input, sender);
  const type = input.scope;
  const scope: Scope = type === 'everywhere' ? { type } : { type, id: place[type] ?? '' };
  if ('id' in scope && !scope.id) throw new Problem('errorMissing');
  await changeLibrary(async (tx) => putInScope(tx, await readPagesOwn(tx, input.id, sender), scope));
}

export function undoFromPage(id: string, sender: ChatSender): Promise<void> {
  return changeLibrary(async (tx) => eraseEntry(tx, (await readPagesOwn(tx, id, sender)).id));
}
