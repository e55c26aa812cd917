import type { Draft, StoredEntry } from '../../entries/entry';
import type { Found } from '../reading';
import { pick } from '../values';
import { differences, digest, FIELDS, labelOf, SETTINGS, TEXT_FIELDS } from './fields';

/** The library's entry as the file would leave it. What the file does not speak of stays as the user set it. */
export function overlay(mine: StoredEntry, { draft, stated }: Found): Draft {
  const unstated = [...SETTINGS, 'files' as const].filter((field) => !stated.includes(field));
  const wasNumbered = mine.id !== draft.id || mine.name.startsWith(`${draft.name}-`);
  const keepsName = labelOf(mine) === labelOf(draft) && wasNumbered;
  return {
    ...draft,
    ...pick(mine, unstated),
    ...(keepsName && pick(mine, ['name', 'title'])),
    pack: draft.pack ?? mine.pack,
  };
}

/** The texts that differ from what the pack last gave. A title comes with a numbered name, so it does not count. */
export const editedSince = (entry: Draft, digests: Record<string, string>) =>
  TEXT_FIELDS.filter((field) => field !== 'title' && digest(entry[field]) !== digests[field]);

/** Takes each field that the pack changed, and leaves the rest. `clashes` if the user had edited one of those texts. */
export function update(mine: StoredEntry, theirs: Draft, digests: Record<string, string>) {
  const untouched = FIELDS.filter((field) => digest(theirs[field]) === digests[field]);
  const result: Draft = { ...theirs, ...pick(mine, untouched) };
  return { result, clashes: differences(mine, result, editedSince(mine, digests)).length > 0 };
}

/** Always-on is the user's to give: without `allowed`, an import leaves no entry in every chat that was not there. */
export function withAlwaysOn(result: Draft, asked: Draft, mine: StoredEntry | undefined, allowed: boolean): Draft {
  if (allowed) return asked.delivery === 'always' ? { ...result, delivery: 'always' } : result;
  if (result.delivery !== 'always' || (mine?.delivery === 'always' && (mine.active || !result.active))) return result;
  return { ...result, delivery: mine?.delivery === 'mention' ? 'mention' : 'manifest' };
}
