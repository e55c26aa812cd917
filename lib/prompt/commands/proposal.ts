import { z } from '../../entries/zod';
import { originSchema } from '../../sites/site';

const id = z.string().min(1).max(100);

/** A note that a model proposed. It is no entry yet, so nothing that builds a block can see it. */
export const proposalSchema = z.object({
  id,
  fact: z.string().trim().min(1),
  kind: z.enum(['note', 'rule']).default('note'),
  /** The chat that it came from. One that the user brought from another assistant has none. */
  site: originSchema.optional(),
  url: z.string().default(''),
  conversation: id.optional(),
  project: id.nullable(),
  isProjectUnknown: z.boolean().optional(),
  at: z.number(),
});

export type Proposal = z.output<typeof proposalSchema>;
