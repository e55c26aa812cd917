import { type Draft, type Entry, entrySchema, scopeKey } from '../../entries/entry';
import { Problem } from '../../i18n/problem';
import type { SaveResult } from '../../messages/library';
import { freeNameIn } from '../../store/free-name';
import { allHeads, changeLibrary, checked, putEntry, readEntry } from '../../store/library';
import { starters } from './starters';

export function addEntries(drafts: Draft[]): Promise<string[]> {
  return changeLibrary(async (tx) => {
    const isUsed = async (id: string) =>
      (await tx.objectStore('entries').count(id)) + (await tx.objectStore('trash').count(id)) > 0;
    const ids: string[] = [];
    for (const draft of drafts) {
      const id = draft.id && !(await isUsed(draft.id)) ? draft.id : crypto.randomUUID();
      await putEntry(tx, { ...draft, id });
      ids.push(id);
    }
    return ids;
  });
}

export async function addStarters(): Promise<string[]> {
  const taken = new Set((await allHeads()).filter(({ scope }) => scopeKey(scope) === '').map(({ name }) => name));
  return addEntries(starters().filter(({ name }) => !taken.has(name)));
}

/** An entry that was deleted during the edit comes back, so the edit is not lost. */
export function saveEntry({ rev, ...entry }: Entry & { rev: number }): Promise<SaveResult> {
  return changeLibrary(async (tx) => {
    const record =
      (await tx.objectStore('entries').get(entry.id)) ?? (await tx.objectStore('trash').get(entry.id))?.entry;
    const current = record && checked(record);
    if (current?.pack?.access === 'read') throw new Problem('libraryReadOnlyError', { name: current.name });
    if (current && current.rev !== rev) return { conflict: current };
    // Choosing the sites of a note by hand confirms it.
    const unconfirmed = current?.unconfirmed && current.onlyOn.join() === entry.onlyOn.join();
    return { saved: await putEntry(tx, { ...entry, pack: current?.pack, ...(unconfirmed && { unconfirmed }) }) };
  });
}

/** A clone is the user's own: it belongs to no pack. */
export function cloneEntry(id: string): Promise<string> {
  return changeLibrary(async (tx) => {
    const { pack: _pack, ...entry } = entrySchema.parse(await readEntry(id, tx));
    const name = await freeNameIn(tx, entry);
    return (await putEntry(tx, { ...entry, id: crypto.randomUUID(), name })).id;
  });
}
