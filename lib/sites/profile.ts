import type { SiteSettings } from './settings';

export const HINT_NAMES = [
  /** The editable itself, or a wrapper of it. */
  'composer',
  /** The box in which an earlier message is edited. */
  'edit',
  'send',
  /** Present only while a reply runs: a stop button or a streaming mark. */
  'stop',
  /** Appears in or after a reply once it has ended. */
  'done',
  'user',
  'assistant',
  /** Reasoning, tool output and whatever else in a reply is not the answer. */
  'reasoning',
  /** Its text is the model's name. */
  'model',
  /** The site's own suggestion menu. */
  'menu',
] as const;

/** CSS selectors, best first. Any may be stale: Sigil then goes by behaviour. */
export type Hints = Partial<Record<(typeof HINT_NAMES)[number], string[]>>;

/** What is known of one chat site. Plain JSON, since the worker sends it to the page. */
export interface SiteProfile {
  id: string;
  name: string;
  /** The first is the usual one. Empty for a self-hosted UI. */
  hosts: string[];
  /** Other hosts that the site sends some users to, by account or country. They are enabled with the usual one. */
  alsoLandsOn?: string[];
  /** Hosts that people type for this site, and that serve no chat. */
  aliases?: string[];
  /** Recognises a self-hosted UI at any address. */
  marker?: string;
  /** On a host that is more than a chat, a pattern for the paths that Sigil acts on. */
  paths?: string;
  /** The path that starts a new chat. */
  newChat: string;
  /** A pattern for path plus hash, whose first group is a lasting conversation id. Temporary ids must not match. */
  conversation?: string;
  hints: Hints;
  /** Most characters in one message. */
  limit?: number;
  /** Synthetic pastes become attachments here, so Sigil never pastes. */
  pasteBecomesFile?: boolean;
  /** The site gives its models a `view_skill` tool of its own. */
  ownsViewSkill?: boolean;
  defaults?: Partial<SiteSettings>;
  /** When the markup was last seen, as an ISO year and month. */
  evidence: string;
}
