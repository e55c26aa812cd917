import { z } from '../entries/zod';
import { PROMPTED } from './commands/built-in';
import { MOST_CHARACTERS } from './commands/documents';

const id = z.string().min(1).max(100);

/** What one conversation has been given, and what the user chose for it. Bounded, since a page writes it. */
export const conversationSchema = z.object({
  id,
  /** What its URL says of it, or null where that is nothing. */
  key: z.string().max(2000).nullable(),
  /** The key is known to name one conversation, and not just a page that holds a chat. */
  proven: z.boolean(),
  /** The preamble, manifest and always-on entries have gone out. */
  opened: z.boolean(),
  /** A digest of the manifest that went out. */
  listed: z.string().max(40),
  delivered: z
    .array(
      z.object({
        id,
        name: id,
        rev: z.number(),
        path: z.string().max(1000).optional(),
        pack: z.string().max(500).optional(),
      }),
    )
    .max(25_000),
  /** Entry ids that the user ticked or unticked for this conversation. */
  added: z.array(id).max(25_000),
  dropped: z.array(id).max(25_000),
  /** What the next message repeats: only what changed, or everything. */
  resend: z.enum(['update', 'again']).nullable(),
  off: z.boolean(),
  project: id.nullable(),
  /** The id of the agent entry. */
  agent: id.nullable(),
  /** The model's name as the user gave it, where the page does not show it. */
  model: z.string().max(200).nullable(),
  plan: z.string().max(MOST_CHARACTERS).nullable(),
  /** Of the conversation that this one continues. */
  summary: z.string().max(MOST_CHARACTERS).nullable().default(null),
  /** The command whose document has yet to come. `turns` counts the messages since it. */
  awaiting: z
    .object({ command: z.enum(PROMPTED), turns: z.number() })
    .nullable()
    .default(null),
  /** While it works on a delegated task, the only entries that it may see. */
  only: z.array(id).max(25_000).nullable().default(null),
  /** Messages since the always-on entries last went out. */
  sinceRules: z.number(),
  /** Estimated tokens of all that was sent and answered. */
  size: z.number(),
});

export type Conversation = z.output<typeof conversationSchema>;
export type Delivered = Conversation['delivered'][number];

/** The worker adds the site, from the sender. */
export interface StoredConversation extends Conversation {
  site: string;
  url: string;
  /** The address at which it began, if that names no conversation. */
  startUrl?: string;
  updatedAt: number;
}
