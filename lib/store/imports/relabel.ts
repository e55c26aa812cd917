import type { Entry, StoredEntry } from '../../entries/entry';
import type { Transaction } from '../database';
import { headOf } from '../heads';

/** Changes what an entry says of its origin. Its text and settings stay, so this is no revision. */
export async function relabel(
  tx: Transaction,
  entry: StoredEntry,
  label: Pick<Entry, 'pack' | 'layout'>,
): Promise<void> {
  const heads = tx.objectStore('heads');
  const head = await heads.get(entry.id);
  const relabelled = { ...entry, ...label };
  await Promise.all([
    tx.objectStore('entries').put(relabelled),
    heads.put(headOf(relabelled, head && { entry, head })),
  ]);
}
