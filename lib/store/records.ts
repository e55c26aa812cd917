import { type IDBPDatabase, openDB } from 'idb';
import type { RowPage } from '../formats/backup-lists';
import { MESSAGE_CHARACTERS } from '../formats/limits';
import { DATABASE_NAME, database } from './database';
import { readAhead } from './read-ahead';

const KEYS_PER_PAGE = 1000;

/** Falls back to whatever version is on disk. That creates nothing and migrates nothing. */
async function withAnyDatabase<T>(read: (db: IDBPDatabase) => Promise<T>): Promise<T> {
  const usual = await database().catch(() => undefined);
  if (usual) return read(usual as unknown as IDBPDatabase);
  const db = await openDB(DATABASE_NAME, undefined, {
    upgrade(_db, _from, _to, tx) {
      tx.done.catch(() => {});
      tx.abort();
    },
  });
  return read(db).finally(() => db.close());
}

/** `stamp` changes with the library, so that a reader of many pages can tell that they belong together. */
export const listStores = () =>
  withAnyDatabase(async (db) => ({
    version: db.version,
    stores: [...db.objectStoreNames],
    stamp: await Promise.resolve()
      .then(() => db.get('meta', 'libraryVersion'))
      .then(String, () => ''),
  }));

/** Undefined for a record that the browser cannot read, or that is not JSON. */
const measured = (reading: Promise<unknown>) =>
  reading.then((value) => ({ value, size: JSON.stringify(value ?? null).length })).catch(() => undefined);

/** Records as they are, up to a message's worth. Each has its own transaction, so that a bad one costs only itself. */
export const readPage = (store: string, after?: unknown): Promise<RowPage> =>
  withAnyDatabase(async (db) => {
    const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
    const keys = await db.getAllKeys(store, range, KEYS_PER_PAGE);
    const page: RowPage = { rows: [], unreadable: 0 };
    let size = 0;
    for await (const [key, record] of readAhead(keys, (key) => measured(db.get(store, key)))) {
      size += record?.size ?? 0;
      if (size > MESSAGE_CHARACTERS && page.rows.length > 0) break;
      if (!record) page.unreadable++;
      else if (record.value !== undefined) page.rows.push({ store, key, value: record.value });
      page.next = key;
    }
    return page;
  });
