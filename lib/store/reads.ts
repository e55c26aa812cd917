import type { StoreKey, StoreValue } from 'idb';
import { database } from './database';
import type { Schema } from './schema';

/** All that a send reads. */
const STORES = ['conversations', 'entries', 'heads', 'meta', 'projects', 'sites'] as const;
const PAGE = 250;

type Name = (typeof STORES)[number];
export type Copy = Map<Name, Map<unknown, unknown>>;

/**
 * A transaction makes every reader of its stores wait, and a large import takes a minute. So meanwhile they are
 * answered from a copy of what those stores held before it.
 */
let copy: Copy | undefined;

export function serveFrom(next: Copy | undefined): void {
  copy = next;
}

/** In pages, so that the worker goes on answering between them. */
export async function copyStores(): Promise<Copy> {
  const db = await database();
  const stores: Copy = new Map();
  for (const name of STORES) {
    const records = new Map<unknown, unknown>();
    for (let after: string | undefined; ; ) {
      const { store } = db.transaction(name);
      const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
      const [keys, values] = await Promise.all([store.getAllKeys(range, PAGE), store.getAll(range, PAGE)]);
      for (const [index, key] of keys.entries()) records.set(key, values[index]);
      if (keys.length < PAGE) break;
      after = keys.at(-1);
    }
    stores.set(name, records);
  }
  return stores;
}

export async function readMany<Store extends Name>(name: Store, keys: StoreKey<Schema, Store>[]) {
  type Values = (StoreValue<Schema, Store> | undefined)[];
  const records = copy?.get(name);
  if (records) return keys.map((key) => records.get(key)) as Values;
  const { store } = (await database()).transaction(name);
  return Promise.all(keys.map((key) => store.get(key))) as Promise<Values>;
}

export const readOne = async <Store extends Name>(name: Store, key: StoreKey<Schema, Store>) =>
  (await readMany(name, [key]))[0];

export async function readAll<Store extends Name>(name: Store): Promise<StoreValue<Schema, Store>[]> {
  const records = copy?.get(name);
  return records ? ([...records.values()] as StoreValue<Schema, Store>[]) : (await database()).getAll(name);
}

export async function readConversationAt(site: string, key: string) {
  if (!copy) return (await database()).getFromIndex('conversations', 'place', [site, key]);
  return (await readAll('conversations')).find((record) => record.site === site && record.key === key);
}
