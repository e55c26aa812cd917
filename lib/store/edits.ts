import { type Draft, type Entry, entrySchema, type StoredEntry } from '../entries/entry';
import { LIMITS } from '../formats/limits';
import { Problem } from '../i18n/problem';
import type { SaveResult } from '../messages/library';
import { freeNameIn } from './free-name';
import { changeLibrary, checked, putEntry, readEntry } from './library';
import { followingText } from './notes';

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

/** An entry that was deleted during the edit comes back, so the edit is not lost. */
export function saveEntry({ rev, ...entry }: Entry & { rev: number }): Promise<SaveResult> {
  return changeLibrary(async (tx) => {
    const record =
      (await tx.objectStore('entries').get(entry.id)) ?? (await tx.objectStore('trash').get(entry.id))?.entry;
    const current = record && checked(record);
    if (current?.pack?.access === 'read') throw new Problem('libraryReadOnlyError', { name: current.name });
    if (current && current.rev !== rev) return { conflict: current };
    // One that is already longer may stay so.
    const limit = LIMITS.descriptionCharacters;
    if (entry.description.length > Math.max(limit, current?.description.length ?? 0)) {
      throw new Problem('formatLongDescription', { limit });
    }
    // Choosing the sites of a note by hand confirms it.
    const unconfirmed = current?.unconfirmed && current.onlyOn.join() === entry.onlyOn.join();
    const edited = current ? await followingText(tx, current, entry) : entry;
    return { saved: await putEntry(tx, { ...edited, pack: current?.pack, ...(unconfirmed && { unconfirmed }) }) };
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

/** Saves what `change` makes of each entry that still exists, all or none. Undefined leaves one as it is. */
export function updateEntries(
  ids: string[],
  change: (entry: StoredEntry) => StoredEntry | undefined,
  options?: { automatic: boolean },
): Promise<void> {
  return changeLibrary(async (tx) => {
    for (const record of await Promise.all(ids.map((id) => tx.objectStore('entries').get(id)))) {
      const changed = record && change(checked(record));
      if (changed) await putEntry(tx, changed, options);
    }
  });
}
