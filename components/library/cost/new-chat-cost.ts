import type { Delivery } from '@/lib/entries/entry';
import type { Head } from '@/lib/entries/head';
import { type Place, visibleAt } from '@/lib/entries/visibility';
import { newConversation } from '@/lib/prompt/conversation';
import { fitIndex, listableIn, listingOf, matchTokens } from '@/lib/prompt/fit';
import { indexTokens, select } from '@/lib/prompt/select';
import type { SiteSettings } from '@/lib/sites/settings';

/** From these sizes on, an entry that nobody has used is worth a look. */
const COSTLY = { whole: 200, line: 60 };

/** What one entry adds to every new chat. */
export interface Share {
  head: Head;
  form: 'whole' | 'notes' | 'described' | 'named';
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
  /** About what a fitted index adds to describe the skills that match a message. */
  matchTokens: number;
}

function shareOf(head: Head, form: Share['form'], tokens: number): Share {
  const share = { head, form, tokens };
  const whole = form === 'whole';
  if (whole && head.kind === 'note') return { ...share, advice: { reason: 'fact', delivery: 'manifest' } };
  if (head.uses > 0 || tokens < (whole ? COSTLY.whole : COSTLY.line)) return share;
  return { ...share, advice: { reason: 'unused', delivery: whole ? 'manifest' : 'mention' } };
}

export const costliestFirst = (a: Share, b: Share): number => b.tokens - a.tokens;

/** Asks the functions that build a real first message, so this figure and the pill's over an empty draft agree. */
export function newChatCost(heads: Head[], place: Place, settings: SiteSettings): NewChatCost {
  const visible = visibleAt(heads, place);
  const fit = fitIndex(listableIn(visible), settings.manifest);
  const listing = listingOf(fit, () => '');
  const selection = select({ visible, conversation: newConversation(''), settings, wanted: [], listing });
  const whole = selection.parts.map(({ head }) => shareOf(head, 'whole', head.cost.whole)).sort(costliestFirst);
  const shares = (form: 'notes' | 'described' | 'named') =>
    fit[form].map((head, at) => shareOf(head, form, listing[form][at]?.tokens ?? 0));
  return {
    whole,
    listed: [...shares('notes'), ...shares('described'), ...shares('named')],
    wholeTokens: whole.reduce((sum, { tokens }) => sum + tokens, 0),
    indexTokens: indexTokens(selection),
    matchTokens: matchTokens(fit),
  };
}
