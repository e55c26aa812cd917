import { type Entry, entrySchema } from '../entries/entry';
import { toName } from '../entries/names';
import { z } from '../entries/zod';
import { readBackup } from './backup';
import { BACKUP_LISTS, type BackupLists, isLocalMeta } from './backup-lists';
import { checkVersion } from './bundle';
import { jsonParts } from './json-parts';
import { parsed, type Reading } from './reading';
import { type Fields, isFields, textOf } from './values';

const DUMP = { format: 'sigil-dump', version: 1 } as const;

const rowSchema = z.object({ store: z.string(), key: z.unknown(), value: z.unknown() });

/** One record of the database, as it is. */
export type Row = z.output<typeof rowSchema>;

export const writeDump = (rows: Row[], databaseVersion: number): string[] =>
  jsonParts({ ...DUMP, databaseVersion }, { rows });

export const valuesIn = (rows: Row[], name: string): unknown[] =>
  rows.filter(({ store }) => store === name).map(({ value }) => value);

/** The user's part of a database. Heads are derived from entries, so only their usage is kept. */
export function backupListsOf(rows: Row[]): Record<keyof BackupLists, unknown[]> {
  const lists = Object.fromEntries(BACKUP_LISTS.map((list) => [list, valuesIn(rows, list)]));
  return {
    ...(lists as Record<keyof BackupLists, unknown[]>),
    usage: valuesIn(rows, 'heads')
      .filter(isFields)
      .filter(({ uses }) => uses)
      .map(({ id, uses, usedAt }) => ({ id, uses, usedAt })),
    meta: rows
      .filter(({ store, key }) => store === 'meta' && !isLocalMeta(key))
      .map(({ key, value }) => ({ key, value })),
  };
}

/** A dump restores like a backup, as far as its records are ones that this version knows. */
export function readDump(path: string, json: Fields): Reading {
  checkVersion(json, DUMP.version);
  const { rows } = parsed(z.object({ rows: z.array(rowSchema) }), json);
  const lists = { ...backupListsOf(rows), packs: valuesIn(rows, 'packs') };
  return readBackup(path, { ...(lists as Fields), version: 1, createdAt: 0 });
}

/**
 * The entries of a damaged or newer database, each with those of its fields that are valid. One that lost a field
 * is switched off, since that field may have been what kept it from a site.
 */
export function salvageEntries(rows: Row[], newId: () => string) {
  const result = { entries: [] as Entry[], mended: 0, lost: 0 };
  for (const record of valuesIn(rows, 'entries')) {
    const whole = entrySchema.safeParse(record);
    if (whole.success) result.entries.push(whole.data);
    else if (isFields(record) && typeof record.body === 'string') {
      const broken = new Set(whole.error.issues.map(({ path }) => path[0]));
      const sound = Object.fromEntries(Object.entries(record).filter(([key]) => !broken.has(key)));
      result.entries.push(
        entrySchema.parse({ id: newId(), name: toName(textOf(record.name)), ...sound, active: false }),
      );
      result.mended++;
    } else result.lost++;
  }
  return result;
}

export interface RowPage {
  rows: Row[];
  /** Records that the browser could not read. */
  unreadable: number;
  /** The key to go on after. Absent at the end of the store. */
  next?: unknown;
}
