import { z } from '../entries/zod';

export const packLabelSchema = z.object({
  name: z.string().trim().min(1).max(200),
  version: z.string().trim().min(1).max(100),
  access: z.enum(['read', 'write']),
});

export const followSchema = z.object({
  url: z.url({ protocol: /^https?$/ }),
  /** Of the bytes that were last reviewed, so that a daily check needs no parsing and no passphrase. */
  digest: z.string(),
  daily: z.boolean(),
  /** The daily check has seen other bytes. */
  waiting: z.boolean(),
});

/** A pack in the library. */
export const packSchema = packLabelSchema.extend({
  /** Its name: a later file with the same one is an update. */
  id: z.string().min(1),
  /**
   * For each entry, by the pack's own key for it: its id here, and a digest of each field as the pack last gave it.
   * A field that no longer matches is a personal change.
   */
  base: z.record(z.string(), z.object({ id: z.string(), digests: z.record(z.string(), z.string()) })),
  follow: followSchema.optional(),
});

export type PackLabel = z.output<typeof packLabelSchema>;
export type Pack = z.output<typeof packSchema>;
