import type { Head } from '../../entries/head';
import { foldCase } from '../../entries/search';
import { database } from '../../store/database';
import { allHeads } from '../../store/library';
import { mendHeads } from '../../store/mend-heads';

const FIRST_PAGE = 30;
const READ_AT_ONCE = 500;

export async function firstHeads(): Promise<{ heads: Head[]; more: boolean }> {
  const heads = await (await database()).getAllFromIndex('heads', 'name', null, FIRST_PAGE + 1);
  return { heads: await mendHeads(heads.slice(0, FIRST_PAGE)), more: heads.length > FIRST_PAGE };
}

/** Searchable text by id. It is read once for each revision, and goes when the worker sleeps. */
const texts = new Map<string, { updatedAt: number; rev: number; text: string }>();
let reading: Promise<unknown> = Promise.resolve();

async function readChanged(heads: Head[]): Promise<void> {
  const db = await database();
  const stale = heads.filter(({ id, rev, updatedAt }) => {
    const known = texts.get(id);
    return known?.rev !== rev || known.updatedAt !== updatedAt;
  });
  for (let start = 0; start < stale.length; start += READ_AT_ONCE) {
    const { store } = db.transaction('entries');
    const read = async ({ id, rev, updatedAt, name, title, description, tags }: Head) => {
      const text = foldCase([name, title, description, ...tags, (await store.get(id))?.body].join('\n'));
      texts.set(id, { rev, updatedAt, text });
    };
    await Promise.all(stale.slice(start, start + READ_AT_ONCE).map(read));
  }
}

export async function searchText(query: string): Promise<string[]> {
  const heads = await allHeads();
  // Each key sends a query, and they take turns so that the bodies are read only once.
  const turn = reading.then(() => readChanged(heads));
  reading = turn.catch(() => {});
  await turn;
  const terms = foldCase(query).trim().split(/\s+/);
  return heads.filter(({ id }) => terms.every((term) => texts.get(id)?.text.includes(term))).map(({ id }) => id);
}
