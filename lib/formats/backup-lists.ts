import { storedEntrySchema } from '../entries/entry';
import { projectSchema } from '../entries/project';
import { z } from '../entries/zod';
import { conversationSchema } from '../prompt/conversation-schema';
import { siteSchema } from '../sites/site';
import { linkSchema, sourceSchema } from '../sources/source';

/** The lists of a backup, in the order in which they are restored. */
export const backupListsSchema = z.object({
  projects: z.array(projectSchema).default([]),
  entries: z.array(storedEntrySchema).default([]),
  trash: z.array(z.object({ entry: storedEntrySchema, deletedAt: z.number() })).default([]),
  revisions: z.array(storedEntrySchema).default([]),
  usage: z.array(z.object({ id: z.string(), uses: z.number(), usedAt: z.number() })).default([]),
  sources: z.array(sourceSchema).default([]),
  links: z.array(linkSchema).default([]),
  sites: z.array(siteSchema).default([]),
  conversations: z
    .array(conversationSchema.extend({ site: z.string(), url: z.string(), updatedAt: z.number() }).loose())
    .default([]),
  proposals: z.array(z.looseObject({ id: z.string() })).default([]),
  meta: z.array(z.object({ key: z.string(), value: z.json() })).default([]),
});

export type BackupLists = z.output<typeof backupListsSchema>;
export type Backup = BackupLists & { createdAt: number };

export const BACKUP_LISTS = backupListsSchema.keyof().options;

/** Single values that describe one installation. All others are the user's, whoever added them. */
export const isLocalMeta = (key: unknown): boolean => key === 'libraryVersion' || key === 'backupState';
