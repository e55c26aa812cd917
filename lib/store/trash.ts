import type { Trashed } from '../messages/library';
import { database } from './database';
import { freeNameIn } from './free-name';
import { changeLibrary, checked, eraseEntry, putEntry, trashEntry } from './library';

export async function trashEntries(ids: string[]): Promise<void> {
  await changeLibrary((tx) => Promise.all(ids.map((id) => trashEntry(tx, id))));
}

export async function trashed(): Promise<Trashed[]> {
  const rows: Trashed[] = [];
  // A cursor, so that the bodies are never all in memory.
  for await (const { value } of (await database()).transaction('trash').store) {
    const { id, name, description, kind, author } = value.entry;
    rows.push({ id, name, description, kind, author, deletedAt: value.deletedAt });
  }
  return rows.sort((a, b) => b.deletedAt - a.deletedAt);
}

export function restoreEntries(ids: string[]): Promise<string[]> {
  return changeLibrary(async (tx) => {
    const names: string[] = [];
    for (const id of ids) {
      const record = await tx.objectStore('trash').get(id);
      if (!record) continue;
      const entry = checked(record.entry);
      names.push((await putEntry(tx, { ...entry, name: await freeNameIn(tx, entry) })).name);
    }
    return names;
  });
}

export async function eraseEntries(ids: string[]): Promise<void> {
  await changeLibrary((tx) =>
    Promise.all(ids.map(async (id) => (await tx.objectStore('trash').count(id)) > 0 && eraseEntry(tx, id))),
  );
}
