import type { Delivery } from '@/lib/entries/entry';
import type { Head } from '@/lib/entries/head';
import { type Place, visibleAt } from '@/lib/entries/visibility';
import { newConversation } from '@/lib/prompt/conversation';
import { indexTokens, select } from '@/lib/prompt/select';
import type { SiteSettings } from '@/lib/sites/settings';

/** From these sizes on, an entry that nobody has used is worth a look. */
const COSTLY = { whole: 200, line: 60 };

/** What one entry adds to every new chat. */
export interface Share {
  head: Head;
  whole: boolean;
  tokens: number;
  advice?: { reason: 'fact' | 'unused'; delivery: Delivery };
}

export interface NewChatCost {
  /** The entries sent whole, costliest first. */
  whole: Share[];
  listed: Share[];
  wholeTokens: number;
  /** The manifest, with the preamble and markers. */
  indexTokens: number;
}

function shareOf(head: Head, whole: boolean, tokens: number): Share {
  const share = { head, whole, tokens };
  if (whole && head.kind === 'note') return { ...share, advice: { reason: 'fact', delivery: 'manifest' } };
  if (head.uses > 0 || tokens < (whole ? COSTLY.whole : COSTLY.line)) return share;
  return { ...share, advice: { reason: 'unused', delivery: whole ? 'manifest' : 'mention' } };
}

export const costliestFirst = (a: Share, b: Share): number => b.tokens - a.tokens;

/** Asks the functions that build a real first message, so this figure and the pill's cannot differ. */
export function newChatCost(heads: Head[], place: Place, settings: SiteSettings): NewChatCost {
  const selection = select({
    visible: visibleAt(heads, place),
    conversation: newConversation(''),
    settings,
    wanted: [],
  });
  const whole = selection.parts.map(({ head }) => shareOf(head, true, head.cost.whole)).sort(costliestFirst);
  return {
    whole,
    listed: selection.listed.map((head) => shareOf(head, false, selection.namesOnly ? head.cost.name : head.cost.line)),
    wholeTokens: whole.reduce((sum, { tokens }) => sum + tokens, 0),
    indexTokens: indexTokens(selection),
  };
}
