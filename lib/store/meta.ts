import type { z } from '../entries/zod';
import { transact } from './database';
import { readOne } from './reads';

/** A single value, or undefined if it is absent or not what `schema` says. */
export const readMeta = async <Schema extends z.ZodType>(key: string, schema: Schema) =>
  schema.safeParse(await readOne('meta', key)).data;

export function changeMeta<Schema extends z.ZodType>(
  key: string,
  schema: Schema,
  change: (value: z.output<Schema> | undefined) => z.output<Schema>,
): Promise<void> {
  return transact(['meta'], async (tx) => {
    const meta = tx.objectStore('meta');
    await meta.put(change(schema.safeParse(await meta.get(key)).data), key);
  });
}
