import type { Draft, StoredEntry } from '../../entries/entry';
import type { Project } from '../../entries/project';
import { widens } from '../../entries/reach';
import type { Phrase } from '../../i18n/problem';
import type { Found, Reading } from '../reading';
import { pick } from '../values';
import { differences, digest, FIELDS } from './fields';
import { baseOf, type Library, match } from './match';
import { editedSince, overlay, update, withAlwaysOn } from './merge';
import { placeInProjects } from './projects';

export type Status = 'new' | 'changed' | 'withdrawn' | 'identical';
/** `add` beside an entry that exists keeps both. */
export type Action = 'add' | 'replace' | 'remove' | 'skip';

export interface Row {
  status: Status;
  found?: Found;
  existing?: StoredEntry;
  /** The entry as `replace` would leave it. */
  result: Draft;
  /** The entry as `add` would make it. */
  addition: Draft;
  /** What can be done, with the default first. */
  actions: Action[];
  /** The user edited what the pack now changes or withdraws, so their text stays as an entry of their own. */
  keepsPersonal?: boolean;
  /** Replacing would show the entry to chats that cannot see it now. */
  widens?: boolean;
  notes: Phrase[];
}

export interface Plan {
  rows: Row[];
  /** Projects that the library lacks. */
  projects: Project[];
}

const REACH = ['scope', 'onlyOn'] as const;

/** Repositories often hold one skill in several tools' folders. */
function withoutRepeats(found: Found[]): Found[] {
  const seen = new Set<string>();
  return found.filter(({ draft }) => {
    const key = `${draft.name} ${digest(pick(draft, FIELDS))}`;
    return !seen.has(key) && seen.add(key);
  });
}

function actionsOnChange({ draft, doubtful }: Found, existing: StoredEntry, fromItsPack: boolean): Action[] {
  const samePack = draft.pack?.name === existing.pack?.name;
  if (fromItsPack) return ['replace', 'skip'];
  if (existing.pack?.access === 'read' && !samePack) return ['add', 'skip'];
  if (doubtful) return ['skip', 'add', 'replace'];
  // Sharing a name proves little, so only the same id or the same text replaces unasked.
  const isSameEntry = draft.id === existing.id || draft.body === existing.body;
  return isSameEntry && samePack ? ['replace', 'add', 'skip'] : ['add', 'replace', 'skip'];
}

function rowFor(found: Found, existing: StoredEntry | undefined, library: Library, keepAlways: boolean): Row {
  const { draft, doubtful, inPack } = found;
  const base = baseOf(found, library.packs);
  const addition = withAlwaysOn(draft, draft, undefined, keepAlways);
  const notes: Phrase[] = doubtful ? [{ key: 'formatDoubtful' }, ...found.notes] : found.notes;
  if (!existing) {
    const actions: Action[] = doubtful || base ? ['skip', 'add'] : ['add', 'skip'];
    return {
      status: 'new',
      found,
      result: addition,
      addition,
      actions,
      notes: base ? [{ key: 'formatYouDeleted' }, ...notes] : notes,
    };
  }
  const merged = base?.id === existing.id ? update(existing, draft, base.digests) : undefined;
  const result = withAlwaysOn(merged?.result ?? overlay(existing, found), draft, existing, keepAlways);
  const row = { found, existing, result, addition, notes };
  if (differences(existing, result).length === 0) return { ...row, status: 'identical', actions: ['skip'] };
  const actions = actionsOnChange(found, existing, !!inPack && existing.pack?.name === draft.pack?.name);
  const changed: Row = { ...row, status: 'changed', actions, keepsPersonal: merged?.clashes };
  if (!widens(existing, result)) return changed;
  // A pack may lift the limits that it set itself. Any others were the user's, who must tick the row to lift them.
  const isPacksOwn = merged && base && REACH.every((field) => digest(existing[field]) === base.digests[field]);
  if (actions[0] !== 'replace' || isPacksOwn) return { ...changed, widens: true };
  return { ...changed, widens: true, actions: ['skip', ...actions.filter((action) => action !== 'skip')] };
}

function withdrawnRows({ packs }: Reading, library: Library, paired: Set<StoredEntry>): Row[] {
  const whole = new Set(packs.filter((pack) => pack.whole).map(({ name }) => name));
  const bases = new Map(
    library.packs.flatMap(({ base }) => Object.values(base).map(({ id, digests }) => [id, digests])),
  );
  return library.entries
    .filter((entry) => entry.pack && whole.has(entry.pack.name) && !paired.has(entry))
    .map((existing) => {
      const digests = bases.get(existing.id);
      const keepsPersonal = digests && editedSince(existing, digests).length > 0;
      return {
        status: 'withdrawn',
        existing,
        result: existing,
        addition: existing,
        actions: ['remove', 'skip'],
        keepsPersonal,
        notes: [],
      };
    });
}

/** What importing would do to the library, entry by entry. Nothing is written. */
export function planImport(reading: Reading, library: Library, keepAlways: boolean): Plan {
  const { placed, added } = placeInProjects(reading, library.projects);
  const found = withoutRepeats(placed);
  const pairs = match(found, library);
  const rows = found.map((item) => rowFor(item, pairs.get(item), library, keepAlways));
  return { rows: [...withdrawnRows(reading, library, new Set(pairs.values())), ...rows], projects: added };
}
