import type { Head } from '../entries/head';
import type { Visible } from '../entries/visibility';
import type { SiteSettings } from '../sites/settings';
import type { Conversation, Delivered } from './conversation-schema';
import { hashOf } from './hash';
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

/** The answer to one request of the model's. */
export interface Result {
  /** As the model would write it. */
  request: string;
  text: string;
  /** What the chat has once this has gone. */
  carries?: Delivered[];
}

export interface Situation {
  visible: Map<string, Visible>;
  conversation: Conversation;
  settings: Pick<SiteSettings, 'manifest' | 'repeatEvery' | 'proposals'>;
  /** What the draft mentions. */
  wanted: Reference[];
  results?: Result[];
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
  results: Result[];
  /** Set when the block brings the conversation's manifest up to date. */
  digest?: string;
  /** Every always-on entry is in `parts`. */
  hasRules: boolean;
}

export const NOTHING: Selection = {
  intro: [],
  lead: [],
  listed: [],
  namesOnly: false,
  parts: [],
  results: [],
  hasRules: false,
};

export const partKey = ({ head, path }: Part): string => `${head.id}/${path ?? ''}`;

export const partName = ({ head, path }: Part): string => (path ? `${head.name}/${path}` : head.name);

export const partTokens = ({ head, path }: Part): number => (path ? (head.cost.files?.[path] ?? 0) : head.cost.whole);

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
  const { visible, conversation, settings, wanted, results = [] } = situation;
  const { resend, off } = conversation;
  const mode = conversation.manifest ?? settings.manifest;
  // A chat has one role, so a mentioned agent takes the place of the chosen one.
  const mentionsAgent = wanted.some(({ name, path }) => !path && visible.get(name)?.head.kind === 'agent');
  const agent = mentionsAgent ? null : conversation.agent;
  const proposals = settings.proposals && !conversation.only;
  const opening = !off && (!conversation.opened || resend === 'again');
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
    const isNew = !sent.has(partKey({ head })) || conversation.again.includes(head.id);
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

  // A site that forgets old messages forgets the index with the rules.
  const digest = rulesDue || resend ? manifestDigest(visible, mode) : undefined;
  const lists = mode !== 'off' && (rulesDue || (digest !== undefined && digest !== conversation.listed));
  const listed = lists ? listable.filter((head) => !parts.has(partKey({ head }))) : [];
  const introduces = opening && (parts.size > 0 || listed.length > 0 || proposals);
  return {
    intro: introduces ? ['preamble', ...(proposals ? (['proposals'] as const) : [])] : [],
    lead: listed.length > 0 ? ['manifest', ...(situation.ownsViewSkill ? (['otherTool'] as const) : [])] : [],
    listed,
    namesOnly: mode === 'names',
    parts: [...parts.values()],
    results: off ? [] : results,
    digest,
    hasRules: rulesDue,
  };
}

export const isEmpty = ({ intro, listed, parts, results }: Selection): boolean =>
  intro.length + listed.length + parts.length + results.length === 0;

/** Stands for the manifest among the keys of omitted parts. */
export const INDEX = 'index';

/** A selection without what the user left out to make it fit. */
export function without(selection: Selection, omitted: ReadonlySet<string>): Selection {
  const parts = selection.parts.filter((part) => !omitted.has(partKey(part)));
  const index = omitted.has(INDEX) ? { lead: [], listed: [], digest: undefined } : selection;
  return { ...selection, ...index, parts, intro: parts.length + index.listed.length > 0 ? selection.intro : [] };
}

/** Tokens of everything but the entries sent whole: markers, preamble and manifest. */
export function indexTokens(selection: Selection): number {
  if (isEmpty(selection)) return 0;
  const fixed: Wording[] = ['begin', ...selection.intro, ...selection.lead, 'end'];
  return (
    fixed.reduce((sum, key) => sum + WORDING[key].tokens, 0) +
    selection.listed.reduce((sum, { cost }) => sum + (selection.namesOnly ? cost.name : cost.line), 0)
  );
}
