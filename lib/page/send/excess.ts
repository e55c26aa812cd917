import type { Block } from '../../prompt/compose';
import { partKey, type Selection } from '../../prompt/select';
import type { SiteKnowledge } from '../site';
import type { Excess } from '../view';

/** Stands for the manifest among the keys of omitted parts. */
export const INDEX = 'index';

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

export function without(selection: Selection, omitted: Set<string>): Selection {
  const parts = selection.parts.filter((part) => !omitted.has(partKey(part)));
  const index = omitted.has(INDEX) ? { lead: [], listed: [], digest: undefined } : selection;
  const intro = parts.length + index.listed.length > 0 ? selection.intro : [];
  return { ...selection, ...index, parts, intro };
}
