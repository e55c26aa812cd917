import type { Head } from '../entries/head';
import type { Visible } from '../entries/visibility';
import type { SiteSettings } from '../sites/settings';
import { commandOf, isBuiltIn } from './commands/built-in';
import type { Conversation, Delivered } from './conversation-schema';
import { countOf, type Listing, listingTokens, NO_LISTING, withoutNames } from './listing';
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
  /** How it stands in the block, if not as the answer to a request. `request` is then its name. */
  form?: 'RULE' | 'FILE' | 'paragraph' | 'unasked';
  /** What the chat has once this has gone. */
  carries?: Delivered[];
}

export interface Situation {
  /** It need hold only what is always on, what the record names and what is mentioned. */
  visible: Map<string, Visible>;
  conversation: Conversation;
  settings: Pick<SiteSettings, 'repeatEvery' | 'proposals'>;
  /** What the draft mentions. */
  wanted: Reference[];
  /** The draft is nothing but mentions, after a reply that asked for entries. */
  isAnswer?: boolean;
  /** The chat's index, whether or not this message is to carry it. */
  listing?: Listing;
  results?: Result[];
  ownsViewSkill?: boolean;
}

/** What goes into a block. It needs no bodies, so its cost is known before they are fetched. */
export interface Selection {
  intro: Wording[];
  listing: Listing;
  /** The selection depends on the index, so the one given must be right for this draft. */
  usesListing: boolean;
  /** What to do with the mentioned entries. */
  purpose: Wording[];
  parts: Part[];
  results: Result[];
  /** Set when the block brings the conversation's manifest up to date. */
  digest?: string;
  /** Every always-on entry is in `parts`. */
  hasRules: boolean;
}

export const NOTHING: Selection = {
  intro: [],
  listing: NO_LISTING,
  usesListing: false,
  purpose: [],
  parts: [],
  results: [],
  hasRules: false,
};

export const partKey = ({ head, path }: Part): string => `${head.id}/${path ?? ''}`;

export const referenceName = ({ name, path }: Reference): string => (path ? `${name}/${path}` : name);

export const partName = ({ head, path }: Part): string => referenceName({ name: head.name, path });

export const partTokens = ({ head, path }: Part): number => (path ? (head.cost.files?.[path] ?? 0) : head.cost.whole);

/** Rules, roles and commands say for themselves what they are for, and what a model wrote is only a hint. */
function purposeOf(mentioned: Part[], { isAnswer }: Situation): Wording[] {
  const hasSkill = mentioned.some(({ head }) => head.kind === 'skill' && head.author === 'human' && !isBuiltIn(head));
  const isToRevise = mentioned.some(({ head }) => commandOf(head) === 'improve');
  return hasSkill && !isToRevise ? [isAnswer ? 'loaded' : 'apply'] : [];
}

export function select(situation: Situation): Selection {
  const { visible, conversation, settings, wanted, listing = NO_LISTING, results = [] } = situation;
  const { resend, off } = conversation;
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

  for (const { head, delivery } of off ? [] : visible.values()) {
    if (dropped.has(head.id)) continue;
    if (resend) byId.set(head.id, head);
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
  const mentioned = (off ? [] : wanted).flatMap(({ name, path }) => {
    const head = visible.get(name)?.head;
    return head && (!path || head.paths.includes(path)) ? { head, path } : [];
  });
  for (const part of mentioned) include(part);

  // A site that forgets old messages forgets the index with the rules.
  const usesListing = !off && (rulesDue || !!resend);
  const digest = usesListing ? listing.digest : undefined;
  const lists = usesListing && (rulesDue || digest !== conversation.listed);
  const whole = new Set([...parts.values()].flatMap(({ head, path }) => (path ? [] : head.name)));
  const listed = lists ? { ...withoutNames(listing, whole), ownsViewSkill: situation.ownsViewSkill } : NO_LISTING;
  const introduces = opening && (parts.size > 0 || countOf(listed) > 0 || proposals);
  return {
    intro: introduces ? ['preamble', ...(proposals ? (['proposals'] as const) : [])] : [],
    listing: listed,
    usesListing,
    purpose: purposeOf(mentioned, situation),
    parts: [...parts.values()],
    results: off ? [] : results,
    digest,
    hasRules: rulesDue,
  };
}

export const isEmpty = ({ intro, listing, parts, results }: Selection): boolean =>
  intro.length + countOf(listing) + parts.length + results.length === 0;

/** Stands for the manifest among the keys of omitted parts. */
export const INDEX = 'index';

/** A selection without what the user left out to make it fit. */
export function without(selection: Selection, omitted: ReadonlySet<string>): Selection {
  const parts = selection.parts.filter((part) => !omitted.has(partKey(part)));
  const { listing, digest } = omitted.has(INDEX) ? NOTHING : selection;
  const intro = parts.length + countOf(listing) + selection.results.length > 0 ? selection.intro : [];
  return { ...selection, listing, digest, parts, intro, purpose: parts.length > 0 ? selection.purpose : [] };
}

/** Tokens of everything but the entries sent whole: markers, preamble and index. */
export function indexTokens(selection: Selection): number {
  if (isEmpty(selection)) return 0;
  const fixed: Wording[] = ['begin', ...selection.intro, ...selection.purpose, 'end'];
  return fixed.reduce((sum, key) => sum + WORDING[key].tokens, listingTokens(selection.listing));
}
