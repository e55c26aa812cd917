import { draftSchema, type StoredEntry, storedEntrySchema } from '../entries/entry';
import type { Head } from '../entries/head';
import { isValidName } from '../entries/names';
import { database, transact } from './database';
import { headOf } from './heads';

const isText = (value: unknown) => typeof value === 'string';
const isListOf = <T>(list: T[], isItem: (item: T) => boolean) => Array.isArray(list) && list.every(isItem);

/** What lists, search and visibility rely on. Written out, since a waking worker checks every head. */
const isSound = (head: Head): boolean =>
  [head.name, head.description, head.pinyin, head.kind, head.author, head.delivery, head.scope?.type].every(isText) &&
  [head.rev, head.uses, head.usedAt, head.cost?.whole, head.cost?.line, head.cost?.name].every(Number.isFinite) &&
  [head.onlyOn, head.tags, head.paths].every((list) => isListOf(list, isText)) &&
  isListOf(head.boundTo, (binding) => isText(binding?.site)) &&
  typeof head.active === 'boolean';

/** Keeps an entry in the list when its own record is damaged too. No site sees it, and opening it offers the rescue. */
function standIn({ id, name }: Head): StoredEntry {
  const draft = { name: isText(name) && isValidName(name) ? name : 'damaged', body: '', active: false };
  return { ...draftSchema.parse(draft), id, rev: 1, createdAt: 0, updatedAt: 0 };
}

async function rebuild(head: Head): Promise<Head> {
  const { data: entry } = storedEntrySchema.safeParse(await (await database()).get('entries', head.id));
  if (!entry) return headOf(standIn(head));
  const rebuilt = headOf(entry);
  // On a full disk it is simply rebuilt again next time.
  await transact(['heads'], async (tx) => {
    const stored = await tx.objectStore('heads').get(head.id);
    if (stored && !isSound(stored)) await tx.objectStore('heads').put(rebuilt);
  }).catch(console.error);
  return rebuilt;
}

/** One damaged head would break every list and chat. It only repeats its entry, so it is made again from that. */
export const mendHeads = async (heads: Head[]): Promise<Head[]> =>
  heads.every(isSound) ? heads : Promise.all(heads.map((head) => (isSound(head) ? head : rebuild(head))));
