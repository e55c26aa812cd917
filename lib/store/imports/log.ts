import type { ImportSummary } from '../../messages/sharing';
import { database, type Transaction } from '../database';
import type { ImportRecord } from '../sharing-stores';

const MOST_KEPT = 50;

export const newRecord = (label: string): ImportRecord => ({
  id: '',
  at: Date.now(),
  label,
  added: 0,
  replaced: 0,
  removed: 0,
  packs: [],
  touches: [],
  packsBefore: [],
  projectsAdded: [],
});

export function summaryOf({
  touches: _touches,
  packsBefore: _packs,
  projectsAdded: _projects,
  ...summary
}: ImportRecord): ImportSummary {
  return summary;
}

/** Ids count up, so the store is in order whatever the clock does. An import that changed nothing leaves no trace. */
export async function log(tx: Transaction, record: ImportRecord): Promise<ImportSummary> {
  if (record.touches.length + record.packs.length === 0) return summaryOf(record);
  const imports = tx.objectStore('imports');
  const ids = await imports.getAllKeys();
  const number = (Number.parseInt(ids.at(-1) ?? '0', 10) || 0) + 1;
  const logged = { ...record, id: `${String(number).padStart(9, '0')} ${crypto.randomUUID()}` };
  await Promise.all([imports.put(logged), ...ids.slice(0, 1 - MOST_KEPT).map((id) => imports.delete(id))]);
  return summaryOf(logged);
}

/** Newest first. */
export const allImports = async (): Promise<ImportRecord[]> => (await (await database()).getAll('imports')).reverse();
