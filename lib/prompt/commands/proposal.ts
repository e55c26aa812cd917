import { z } from '../../entries/zod';
import { originSchema } from '../../sites/site';

const id = z.string().min(1).max(100);

/** A note that a model proposed. It is no entry yet, so nothing that builds a block can see it. */
export const proposalSchema = z.object({
  id,
  fact: z.string().trim().min(1),
  site: originSchema,
  /** The chat that it came from. */
  url: z.string(),
  project: id.nullable(),
  conversation: id,
  at: z.number(),
});

export type Proposal = z.output<typeof proposalSchema>;
