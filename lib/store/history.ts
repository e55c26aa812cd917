import type { StoredEntry } from '../entries/entry';
import { Problem } from '../i18n/problem';
import type { Revision } from '../messages/library';
import { database } from './database';
import { checked, historyRange, readEntry } from './library';

export async function historyOf(id: string): Promise<Revision[]> {
  const { rev, updatedAt } = await readEntry(id);
  const revisions = [{ rev, updatedAt }];
  for await (const { value } of (await database()).transaction('revisions').store.iterate(historyRange(id), 'prev')) {
    revisions.push({ rev: value.rev, updatedAt: value.updatedAt });
  }
  return revisions;
}

export async function readRevision(id: string, rev: number): Promise<StoredEntry> {
  const db = await database();
  const record = (await db.get('revisions', [id, rev])) ?? (await db.get('entries', id));
  if (record?.rev !== rev) throw new Problem('errorMissing');
  return checked(record);
}
