import { type Draft, type Entry, type Scope, scopeKey } from '../../entries/entry';
import { MAX_NAME_LENGTH, toName } from '../../entries/names';
import type { Project } from '../../entries/project';
import { Numbering } from '../numbering';
import type { Pack } from '../pack';
import type { Reading } from '../reading';
import { isSame, pick } from '../values';
import { digestsOf, FIELDS } from './fields';
import { baseOf, type Library, packKey } from './match';
import type { Action, Plan, Row } from './plan';
import type { Step } from './step';

export interface Changes {
  /** Removals come first, so that their names are free. */
  steps: Step[];
  projects: Project[];
  packs: Pack[];
  /** The name that each row's entry gets. */
  names: Map<Row, string>;
}

interface Write {
  row: Row;
  entry: Entry;
  rev: number;
  /** The entry that stands for the row, and not a personal copy beside it. */
  main: boolean;
}

const entryOf = (draft: Draft, id: string): Entry => ({ id, ...pick(draft, FIELDS), pack: draft.pack });

/** Mention-only, so that a rule which the team replaced or withdrew does not live on in every chat. */
const personalCopy = (mine: Draft, id: string): Entry => ({
  ...entryOf(mine, id),
  name: toName(`${mine.name.slice(0, MAX_NAME_LENGTH - 10)}-mine`),
  delivery: 'mention',
  pack: undefined,
});

function writesFor(row: Row, action: Action, freeId: (wanted?: string) => string): Write[] {
  const { existing, result, addition, found } = row;
  if (action === 'add') return [{ row, entry: entryOf(addition, freeId(addition.id)), rev: 0, main: true }];
  if (!existing) return [];
  // An entry that a new version leaves as it was still has to name that version.
  const isRelabelled =
    row.status === 'identical' &&
    found?.inPack &&
    existing.pack?.name === result.pack?.name &&
    !isSame(existing.pack, result.pack);
  const writes: Write[] = [];
  if (action === 'replace' || isRelabelled)
    writes.push({ row, entry: entryOf(result, existing.id), rev: existing.rev, main: true });
  if (action !== 'skip' && row.keepsPersonal)
    writes.push({ row, entry: personalCopy(existing, freeId()), rev: 0, main: false });
  return writes;
}

/** Numbers the writes whose names are taken. The name as it was stays as the title. */
function giveNames(writes: Write[], { listed }: Library, removed: Set<string>): void {
  const scopes = new Map<string, Numbering>();
  const namesIn = (scope: Scope) => {
    const names = scopes.get(scopeKey(scope)) ?? new Numbering();
    scopes.set(scopeKey(scope), names);
    return names;
  };
  for (const { id, name, scope } of listed) if (!removed.has(id)) namesIn(scope).reserve(name);
  const staysPut = ({ row: { existing }, entry }: Write) =>
    existing?.id === entry.id && existing.name === entry.name && isSame(existing.scope, entry.scope);
  // Free names go first, so that a numbered `a-2` never displaces an entry that is really called so.
  const clashing = writes.filter((write) => !staysPut(write) && !namesIn(write.entry.scope).reserve(write.entry.name));
  for (const { entry } of clashing) {
    entry.title ??= entry.name;
    entry.name = namesIn(entry.scope).claim(entry.name);
  }
}

function packsAfter({ packs }: Reading, { rows }: Plan, library: Library, writes: Write[]): Pack[] {
  const written = new Map(writes.filter(({ main }) => main).map(({ row, entry }) => [row, entry.id]));
  return packs.map(({ name, version, access, whole }) => {
    const earlier = library.packs.find(({ id }) => id === name);
    const base: Pack['base'] = whole ? {} : { ...earlier?.base };
    for (const row of rows) {
      const { found, existing, status } = row;
      if (!found?.inPack || found.draft.pack?.name !== name) continue;
      const id =
        written.get(row) ?? (status === 'identical' && existing?.pack?.name === name ? existing.id : undefined);
      // A skipped change keeps its old base, and so is offered again.
      const record = id ? { id, digests: digestsOf(found.draft) } : baseOf(found, library.packs);
      if (record) base[packKey(found.draft)] = record;
    }
    return { id: name, name, version, access, base, follow: earlier?.follow };
  });
}

/** The writes that carry out a plan with the user's choices. */
export function changesFor(
  { reading, plan, library }: { reading: Reading; plan: Plan; library: Library },
  actionOf: (row: Row, index: number) => Action,
  newId: () => string,
): Changes {
  const ids = new Numbering(library.listed.map(({ id }) => id));
  const freeId = (wanted?: string) => (wanted && ids.reserve(wanted) ? wanted : newId());
  const writes = plan.rows.flatMap((row, index) => writesFor(row, actionOf(row, index), freeId));
  const removed = plan.rows.flatMap((row, index) => (actionOf(row, index) === 'remove' && row.existing) || []);
  giveNames(writes, library, new Set(removed.map(({ id }) => id)));
  const usedScopes = new Set(writes.map(({ entry }) => scopeKey(entry.scope)));
  return {
    steps: [
      ...removed.map(({ id, rev }) => ({ remove: id, rev })),
      ...writes.map(({ entry, rev }) => ({ put: entry, rev })),
    ],
    projects: plan.projects.filter(({ id }) => usedScopes.has(scopeKey({ type: 'project', id }))),
    packs: packsAfter(reading, plan, library, writes),
    names: new Map(writes.filter(({ main }) => main).map(({ row, entry }) => [row, entry.name])),
  };
}
