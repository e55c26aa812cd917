import { z } from '../entries/zod';

export const packLabelSchema = z.object({
  name: z.string().trim().min(1).max(200),
  version: z.string().trim().min(1).max(100),
  access: z.enum(['read', 'write']),
});

/** A pack as version 1 kept it in the library and in backups. It is now a source with links. */
export const releasedPackSchema = packLabelSchema.extend({
  id: z.string().min(1),
  base: z.record(z.string(), z.object({ id: z.string(), digests: z.record(z.string(), z.string()) })),
  follow: z
    .object({ url: z.url({ protocol: /^https?$/ }), digest: z.string(), daily: z.boolean(), waiting: z.boolean() })
    .optional(),
});

export type PackLabel = z.output<typeof packLabelSchema>;
export type ReleasedPack = z.output<typeof releasedPackSchema>;
