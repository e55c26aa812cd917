import { type Entry, type StoredEntry, scopeKey, storedEntrySchema } from '../entries/entry';
import type { Head } from '../entries/head';
import { Problem } from '../i18n/problem';
import { type StoreName, type Transaction, transact } from './database';
import { headOf } from './heads';
import { mendHeads } from './mend-heads';
import { copyStores, readAll, readOne, serveFrom } from './reads';
import { historyRange, keepRevision } from './revisions';

const LIBRARY_STORES: StoreName[] = ['entries', 'heads', 'revisions', 'trash', 'projects', 'meta'];
const VERSION = 'libraryVersion';

const listeners = new Set<() => void>();
let cache: Promise<Head[]> | undefined;

export function onLibraryChange(listener: () => void): void {
  listeners.add(listener);
}

/** Every head, by name. Kept in memory until the library changes or the worker sleeps. */
export function allHeads(): Promise<Head[]> {
  cache ??= readAll('heads')
    .then(mendHeads)
    .then((heads) => heads.sort((a, b) => (a.name < b.name ? -1 : 1)));
  cache.catch(() => {
    cache = undefined;
  });
  return cache;
}

/** Rises with every change, so that a reader can tell whether its copy is current. */
export const libraryVersion = async (): Promise<number> => Number((await readOne('meta', VERSION)) ?? 0);

/** The one way to change entries, heads or projects: one transaction, after which open tabs and pages are told. */
export async function changeLibrary<T>(
  work: (tx: Transaction) => Promise<T>,
  alsoStores: StoreName[] = [],
): Promise<T> {
  const result = await transact([...LIBRARY_STORES, ...alsoStores], async (tx) => {
    const value = await work(tx);
    const meta = tx.objectStore('meta');
    await meta.put(Number((await meta.get(VERSION)) ?? 0) + 1, VERSION);
    // Dropped before the commit, so that nobody pairs the new version with the old heads.
    cache = undefined;
    return value;
  });
  for (const listener of listeners) listener();
  return result;
}

/** For a change that takes seconds. Until it is committed, chats go on with the library as it was. */
export const changeLibraryInBulk: typeof changeLibrary = async (work, alsoStores) => {
  const version = await libraryVersion();
  // If a record cannot be read, chats wait as they do for a small change.
  const copy = await copyStores().catch(() => undefined);
  try {
    return await changeLibrary(async (tx) => {
      if (Number((await tx.objectStore('meta').get(VERSION)) ?? 0) === version) serveFrom(copy);
      return work(tx);
    }, alsoStores);
  } finally {
    serveFrom(undefined);
    cache = undefined;
  }
};

/** Checks a record that came from disk. */
export function checked(record: StoredEntry): StoredEntry {
  const result = storedEntrySchema.safeParse(record);
  if (!result.success) throw new Problem('errorDamaged', { name: String(record.name ?? record.id) });
  return result.data;
}

export async function readEntry(id: string, tx?: Transaction): Promise<StoredEntry> {
  const record = await (tx ? tx.objectStore('entries').get(id) : readOne('entries', id));
  if (!record) throw new Problem('errorMissing');
  return checked(record);
}

/** Saves a new revision, and keeps the one before it. An entry in the trash comes back with its history. */
export async function putEntry(
  tx: Transaction,
  { automatic: _wasAutomatic, ...entry }: Entry & Pick<StoredEntry, 'unconfirmed' | 'automatic'>,
  { automatic = false } = {},
): Promise<StoredEntry> {
  const { id, name } = entry;
  const heads = tx.objectStore('heads');
  const [namesakes, record, head, trashed] = await Promise.all([
    heads.index('name').getAll(name),
    tx.objectStore('entries').get(id),
    heads.get(id),
    tx.objectStore('trash').get(id),
  ]);
  if (namesakes.some((other) => other.id !== id && scopeKey(other.scope) === scopeKey(entry.scope))) {
    throw new Problem('errorNameTaken', { name });
  }
  const earlier = record ? checked(record) : trashed?.entry;
  const now = Date.now();
  const stored = {
    ...entry,
    ...(automatic && { automatic }),
    rev: (earlier?.rev ?? 0) + 1,
    createdAt: earlier?.createdAt ?? now,
    updatedAt: now,
  };
  await Promise.all([
    earlier && keepRevision(tx, earlier, stored),
    trashed && tx.objectStore('trash').delete(id),
    tx.objectStore('entries').put(stored),
    heads.put(headOf(stored, earlier && head && { entry: earlier, head })),
  ]);
  return stored;
}

export async function trashEntry(tx: Transaction, id: string): Promise<void> {
  const entry = await tx.objectStore('entries').get(id);
  await Promise.all([
    entry && tx.objectStore('trash').put({ entry, deletedAt: Date.now() }),
    tx.objectStore('entries').delete(id),
    tx.objectStore('heads').delete(id),
  ]);
}

/** Removes an entry for good, with its history. */
export async function eraseEntry(tx: Transaction, id: string): Promise<void> {
  await Promise.all([
    ...(['entries', 'heads', 'trash'] as const).map((store) => tx.objectStore(store).delete(id)),
    tx.objectStore('revisions').delete(historyRange(id)),
  ]);
}

/** Counts uses without a new library version, so that a send does not make every tab fetch the library again. */
export async function recordUses(ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const updated = new Map<string, Head>();
  await transact(['heads'], async (tx) => {
    const heads = tx.objectStore('heads');
    for (const head of await Promise.all(ids.map((id) => heads.get(id)))) {
      if (head) updated.set(head.id, { ...head, uses: head.uses + 1, usedAt: Date.now() });
    }
    await Promise.all([...updated.values()].map((head) => heads.put(head)));
  });
  for (const head of (await cache) ?? []) {
    const fresh = updated.get(head.id);
    if (fresh) Object.assign(head, { uses: fresh.uses, usedAt: fresh.usedAt });
  }
}
