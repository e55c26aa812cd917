import { entrySchema } from '../../entries/entry';
import { z } from '../../entries/zod';

/** `rev` is the revision that the preview showed, or 0 for none. If the library has moved on, the import stops. */
export const stepSchema = z.union([
  z.object({ put: entrySchema, rev: z.int() }),
  z.object({ remove: z.string(), rev: z.int() }),
]);

export type Step = z.output<typeof stepSchema>;
