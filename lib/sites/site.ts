import { z } from '../entries/zod';
import { HINT_NAMES } from './profile';
import { INDEX_MODES } from './settings';

export const originSchema = z
  .string()
  .refine(
    (value) => /^https?:\/\//.test(value) && URL.canParse(value) && new URL(value).origin === value,
    'not an origin',
  );

export const settingsSchema = z
  .object({
    triggers: z.string().regex(/^[^\p{L}\p{N}\s\\`/_\-\u{10000}-\u{10ffff}]{1,8}$/u, 'use one to eight symbols'),
    sendKey: z.enum(['auto', 'enter', 'mod-enter']),
    budget: z.int().positive().nullable(),
    manifest: z.enum(INDEX_MODES),
    suggestions: z.boolean(),
    repeatEvery: z.int().positive().nullable(),
    autoLoad: z.boolean(),
    proposals: z.boolean(),
  })
  .partial();

export const hintsSchema = z.partialRecord(z.enum(HINT_NAMES), z.array(z.string().min(1).max(500)).max(8));

/** What real sends on a site have shown. */
export const learntSchema = z
  .object({
    sendKey: z.enum(['enter', 'mod-enter', 'shift-enter']),
    /** Whether the site acts on a replayed gesture. */
    replay: z.boolean(),
    /** The name of the write that last worked. */
    write: z.string().max(40),
    /** The self-hosted UI that the markup matched. */
    profile: z.string().max(40),
    /** A sent message showed other words than were written, and the user has been told. */
    rewrites: z.boolean(),
  })
  .partial();

/** `x` and `y` move the pill from its usual place. */
export const pillSchema = z.object({ hidden: z.boolean(), x: z.number(), y: z.number() });

export const siteSchema = z.object({
  origin: originSchema,
  enabled: z.boolean(),
  /** Only what the user chose, so that changed defaults still arrive. */
  settings: settingsSchema.default({}),
  /** What the user pointed at. These come before the profile's. */
  hints: hintsSchema.default({}),
  learnt: learntSchema.default({}),
  pill: pillSchema.default({ hidden: false, x: 0, y: 0 }),
  /** Digests of the blocks that Sigil last wrote here, by which it knows one that comes back. */
  blocks: z.array(z.string().max(40)).optional(),
});

export type Site = z.output<typeof siteSchema>;
export type Learnt = Site['learnt'];
