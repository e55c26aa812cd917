import { z } from '../entries/zod';
import { fromReleasedPack } from '../sources/released';
import { BACKUP_LISTS, type BackupLists, backupListsSchema } from './backup-lists';
import { checkVersion } from './bundle';
import { jsonParts } from './json-parts';
import { releasedPackSchema } from './pack';
import { failure, parsed, type Reading, reading } from './reading';
import type { Fields } from './values';

const BACKUP = { format: 'sigil-backup', version: 1 } as const;

/** Records go as they are on disk, damaged or not: a backup is no place to lose one. */
export const writeBackup = (lists: Record<keyof BackupLists, unknown[]>, createdAt: number): string[] =>
  jsonParts({ ...BACKUP, createdAt }, lists);

export function readBackup(path: string, json: Fields): Reading {
  checkVersion(json, BACKUP.version);
  const { createdAt } = parsed(z.object({ version: z.literal(BACKUP.version), createdAt: z.number() }), json);
  const result = reading();
  const soundIn = <Schema extends z.ZodType>(list: string, schema: Schema) =>
    parsed(z.array(z.unknown()).default([]), json[list]).flatMap((record, index) => {
      try {
        return [parsed(schema, record)];
      } catch (error) {
        result.failures.push(failure(`${path} ${list} #${index + 1}`, error, path));
        return [];
      }
    });
  const lists = BACKUP_LISTS.map((list) => [list, soundIn(list, backupListsSchema.shape[list].unwrap().element)]);
  const backup = { ...(Object.fromEntries(lists) as BackupLists), createdAt };
  for (const { source, links } of soundIn('packs', releasedPackSchema).map(fromReleasedPack)) {
    backup.sources.push(source);
    backup.links = backup.links.concat(links);
  }
  result.backups.push({ source: path, backup });
  return result;
}
