import type { Block } from '../../prompt/compose';
import type { SiteKnowledge } from '../site';

export interface Excess {
  unit: 'characters' | 'tokens';
  amount: number;
  most: number;
}

/** By how much a message would pass the site's limit or the user's budget. */
export function excessOf(
  block: Block,
  words: string,
  { profile, settings }: Pick<SiteKnowledge, 'profile' | 'settings'>,
): Excess | undefined {
  const length = block.text.length + words.length;
  if (block.text && profile?.limit && length > profile.limit) {
    return { unit: 'characters', amount: length - profile.limit, most: profile.limit };
  }
  const { budget } = settings;
  return budget !== null && block.tokens > budget
    ? { unit: 'tokens', amount: block.tokens - budget, most: budget }
    : undefined;
}
