import type { Head } from '../entries/head';
import type { TagSwitches } from '../entries/tags';
import { type Visible, visibleAt } from '../entries/visibility';
import type { Conversation } from '../prompt/conversation-schema';
import { allHeads } from '../store/library';
import { tagSwitchesAt } from '../store/tag-switches';
import { locate, type Where } from './locate';
import type { ChatSender } from './sender';

/** A page gets every head of a library of up to this size. */
const MOST_HEADS = 200;
const MOST_RECENT = 30;

/** A chat that works on a delegated task sees only what was chosen for it. */
export const within = (heads: Head[], record: Conversation | undefined): Head[] =>
  record?.only ? heads.filter(({ id }) => record.only?.includes(id)) : heads;

/** Which other sites an entry is meant for is none of this site's business. */
export const forPage = (head: Head): Head => ({ ...head, onlyOn: [] });

export const headsIn = (visible: Map<string, Visible>): Head[] => Array.from(visible.values(), ({ head }) => head);

/** What a chat may see. What the page says of its model and tags decides only how, never whether. */
export async function seenBy(input: Where & { model: string | null; tagSwitches: TagSwitches }, sender: ChatSender) {
  const { place: located, record } = await locate(input, sender);
  const [heads, wider] = await Promise.all([allHeads(), tagSwitchesAt(located)]);
  const place = { ...located, model: input.model, tagSwitches: [input.tagSwitches, ...wider] };
  return { place, visible: visibleAt(within(heads, record), place) };
}

/** The heads that a page holds from the start: those that can go without being named, and those that it lists. */
export function heldFromStart(heads: Head[]): Set<Head> {
  if (heads.length <= MOST_HEADS) return new Set(heads);
  const isNeeded = ({ delivery, kind, scope, boundTo }: Head) =>
    delivery === 'always' || kind === 'agent' || scope.type === 'conversation' || boundTo.some(({ model }) => model);
  const recent = heads.filter(({ usedAt }) => usedAt > 0).sort((a, b) => b.usedAt - a.usedAt);
  return new Set([...heads.filter(isNeeded), ...recent.slice(0, MOST_RECENT)]);
}
