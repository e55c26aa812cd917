import { type StoredEntry, storedEntrySchema } from '../entries/entry';
import type { Head } from '../entries/head';
import { MESSAGE_CHARACTERS } from '../formats/limits';
import { database } from './database';
import { mendHeads } from './mend-heads';
import { readAhead } from './read-ahead';
import { readMany } from './reads';

const FIRST_PAGE = 30;

export async function firstHeads(): Promise<{ heads: Head[]; more: boolean }> {
  const heads = await (await database()).getAllFromIndex('heads', 'name', null, FIRST_PAGE + 1);
  return { heads: await mendHeads(heads.slice(0, FIRST_PAGE)), more: heads.length > FIRST_PAGE };
}

export async function readHeads(ids: string[]): Promise<Head[]> {
  return (await readMany('heads', ids)).filter((head) => !!head);
}

export async function readBodies(ids: string[]): Promise<(string | undefined)[]> {
  return (await readMany('entries', ids)).map((entry) => entry?.body);
}

/** From the library or the trash. A damaged record is named and passed over, so that it does not hold back the rest. */
export async function readEntries(ids: string[]) {
  const db = await database();
  const read = async (id: string) => (await db.get('entries', id)) ?? (await db.get('trash', id))?.entry;
  const page = { entries: [] as StoredEntry[], damaged: [] as string[], used: 0 };
  let size = 0;
  for await (const [id, record] of readAhead(ids, (key) => read(key).catch(() => null))) {
    const entry = storedEntrySchema.safeParse(record).data;
    size += JSON.stringify(entry ?? null).length;
    if (size > MESSAGE_CHARACTERS && page.used > 0) break;
    if (entry) page.entries.push(entry);
    else if (record !== undefined) page.damaged.push((await db.get('heads', id))?.name ?? id);
    page.used++;
  }
  return page;
}
