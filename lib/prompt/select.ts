import type { Head } from '../entries/head';
import type { Visible } from '../entries/visibility';
import type { SiteSettings } from '../sites/settings';
import type { Conversation } from './conversation-schema';
import { WORDING, type Wording } from './wording';

/** An entry, or one of its supporting files. */
export interface Reference {
  name: string;
  path?: string;
}

export interface Part {
  head: Head;
  path?: string;
}

export interface Situation {
  visible: Map<string, Visible>;
  conversation: Conversation;
  settings: Pick<SiteSettings, 'manifest' | 'repeatEvery' | 'proposals'>;
  /** What the draft mentions, and what a block already in it held. */
  wanted: Reference[];
  /** The draft holds a conversation's opening block, so it gets one again. */
  reopen?: boolean;
  ownsViewSkill?: boolean;
}

/** What goes into a block. It needs no bodies, so its cost is known before they are fetched. */
export interface Selection {
  intro: Wording[];
  /** The sentences that lead into the manifest. Empty when nothing is listed. */
  lead: Wording[];
  listed: Head[];
  namesOnly: boolean;
  parts: Part[];
  /** Set when the block brings the conversation's manifest up to date. */
  digest?: string;
  /** Every always-on entry is in `parts`. */
  hasRules: boolean;
}

export const partKey = ({ head, path }: Part): string => `${head.id}/${path ?? ''}`;

export const partName = ({ head, path }: Part): string => (path ? `${head.name}/${path}` : head.name);

export const partTokens = ({ head, path }: Part): number => (path ? (head.cost.files?.[path] ?? 0) : head.cost.whole);

export function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

/** Changes when any line of the manifest does. */
export function manifestDigest(visible: Map<string, Visible>, mode: SiteSettings['manifest']): string {
  let sum = 0;
  for (const { head, delivery } of mode === 'off' ? [] : visible.values()) {
    if (delivery !== 'manifest') continue;
    const line = mode === 'full' ? `${head.name} ${head.description}` : head.name;
    const hash = hashOf(line);
    sum = (sum + Math.imul(hash, hash | 1)) | 0;
  }
  return sum.toString(36);
}

export function select(situation: Situation): Selection {
  const { visible, conversation, settings, wanted } = situation;
  const { resend, off } = conversation;
  // A chat has one role, so a mentioned agent takes the place of the chosen one.
  const mentionsAgent = wanted.some(({ name, path }) => !path && visible.get(name)?.head.kind === 'agent');
  const agent = mentionsAgent ? null : conversation.agent;
  const proposals = settings.proposals && !conversation.only;
  const opening = !off && (!conversation.opened || !!situation.reopen || resend === 'again');
  const rulesDue = opening || (settings.repeatEvery !== null && conversation.sinceRules + 1 >= settings.repeatEvery);
  const added = new Set(conversation.added);
  const dropped = new Set(conversation.dropped);
  const sent = new Map(conversation.delivered.map((item) => [`${item.id}/${item.path ?? ''}`, item]));
  const parts = new Map<string, Part>();
  const include = (part: Part) => parts.set(partKey(part), part);
  const byId = new Map<string, Head>();
  const listable: Head[] = [];

  for (const { head, delivery } of off ? [] : visible.values()) {
    if (dropped.has(head.id)) continue;
    if (resend) byId.set(head.id, head);
    if (delivery === 'manifest') listable.push(head);
    const chosen = added.has(head.id) || head.id === agent || head.scope.type === 'conversation';
    if (!chosen && delivery !== 'always') continue;
    const isNew = !sent.has(partKey({ head }));
    if (opening || (delivery === 'always' && rulesDue) || (isNew && (chosen || resend))) include({ head });
  }
  for (const { id, rev, path } of resend ? sent.values() : []) {
    const head = byId.get(id);
    const replacedAgent = head?.kind === 'agent' && id !== agent;
    if (!head || replacedAgent || (path && !head.paths.includes(path))) continue;
    if (resend === 'again' || head.rev !== rev) include({ head, path });
  }
  for (const { name, path } of off ? [] : wanted) {
    const head = visible.get(name)?.head;
    if (head && (!path || head.paths.includes(path))) include({ head, path });
  }

  const digest = opening || resend ? manifestDigest(visible, settings.manifest) : undefined;
  const lists = settings.manifest !== 'off' && (opening || (digest !== undefined && digest !== conversation.listed));
  const listed = lists ? listable.filter((head) => !parts.has(partKey({ head }))) : [];
  const introduces = opening && (parts.size > 0 || listed.length > 0 || proposals);
  return {
    intro: introduces ? ['preamble', ...(proposals ? (['proposals'] as const) : [])] : [],
    lead: listed.length > 0 ? ['manifest', ...(situation.ownsViewSkill ? (['otherTool'] as const) : [])] : [],
    listed,
    namesOnly: settings.manifest === 'names',
    parts: [...parts.values()],
    digest,
    hasRules: rulesDue,
  };
}

export const isEmpty = ({ intro, listed, parts }: Selection): boolean =>
  intro.length + listed.length + parts.length === 0;

/** Tokens of everything but the entries sent whole: markers, preamble and manifest. */
export function indexTokens(selection: Selection): number {
  if (isEmpty(selection)) return 0;
  const fixed: Wording[] = ['begin', ...selection.intro, ...selection.lead, 'end'];
  return (
    fixed.reduce((sum, key) => sum + WORDING[key].tokens, 0) +
    selection.listed.reduce((sum, { cost }) => sum + (selection.namesOnly ? cost.name : cost.line), 0)
  );
}
