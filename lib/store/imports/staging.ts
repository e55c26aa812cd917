import { Problem } from '../../i18n/problem';
import type { Chunk } from '../../messages/sharing';
import { type Transaction, transact } from '../database';

/** After this long, the page that staged a chunk has gone. */
const ABANDONED_MS = 60 * 60_000;

const chunksOf = (batch: string) => IDBKeyRange.bound(`${batch} `, `${batch} \uffff`);

export function stage(batch: string, index: number, chunk: Chunk): Promise<void> {
  return transact(['staging'], async (tx) => {
    const staging = tx.objectStore('staging');
    for (const id of index === 0 ? await staging.getAllKeys() : []) {
      if (Date.now() - ((await staging.get(id))?.at ?? 0) > ABANDONED_MS) await staging.delete(id);
    }
    await staging.put({ id: `${batch} ${index}`, at: Date.now(), chunk });
  });
}

export const discard = (batch: string): Promise<void> =>
  transact(['staging'], (tx) => tx.objectStore('staging').delete(chunksOf(batch)));

/** Takes a chunk out within the commit, so that an aborted commit leaves it staged. */
export async function takeChunk(tx: Transaction, batch: string, index: number): Promise<Chunk> {
  const staging = tx.objectStore('staging');
  const staged = await staging.get(`${batch} ${index}`);
  if (!staged) throw new Problem('importIncomplete');
  await staging.delete(staged.id);
  return staged.chunk;
}
