import type { IDBPDatabase, IDBPTransaction } from 'idb';

/** Gives each head's search keys for Chinese their ordinary name. */
export async function namePinyin(
  _db: IDBPDatabase,
  tx: IDBPTransaction<unknown, string[], 'versionchange'>,
): Promise<void> {
  const heads = tx.objectStore('heads');
  const all: Record<string, unknown>[] = await heads.getAll();
  await Promise.all(all.map(({ sounds, ...head }) => heads.put({ ...head, pinyin: sounds })));
}
