import { type StoredEntry, storedEntrySchema } from '../../entries/entry';
import { MESSAGE_CHARACTERS } from '../../formats/limits';
import type { Outline } from '../../formats/plan/match';
import { database } from '../../store/database';
import { allHeads } from '../../store/library';
import { allProjects } from '../../store/projects';
import { readAhead } from '../../store/read-ahead';
import { allPacks } from './packs';

export async function outline(): Promise<Outline> {
  const [heads, projects, packs] = await Promise.all([allHeads(), allProjects(), allPacks()]);
  const listed = heads.map(({ id, name, title, scope, pack, tags }) => ({ id, name, title, scope, pack, tags }));
  return { listed, projects, packs };
}

/** A damaged record is named and passed over, so that it does not hold back the rest. */
export async function readEntries(ids: string[]) {
  const db = await database();
  const page = { entries: [] as StoredEntry[], damaged: [] as string[], used: 0 };
  let size = 0;
  for await (const [id, record] of readAhead(ids, (key) => db.get('entries', key).catch(() => null))) {
    const entry = storedEntrySchema.safeParse(record).data;
    size += JSON.stringify(entry ?? null).length;
    if (size > MESSAGE_CHARACTERS && page.used > 0) break;
    if (entry) page.entries.push(entry);
    else if (record !== undefined) page.damaged.push((await db.get('heads', id))?.name ?? id);
    page.used++;
  }
  return page;
}
