import { SECTION_LABELS } from './sections';
import type { Reference } from './select';

export interface HeldBlock {
  /** Where the user's own words start. */
  length: number;
  references: Reference[];
  /** It is the block that opened a conversation. */
  opening: boolean;
}

// Some composers end each line with a backslash or spaces, and put a backslash before punctuation.
const BEGIN = /^\s*BEGIN SIGIL[\\ ]*\n/;
const END = /^END SIGIL[\\ ]*(?:\n(?:[\\ ]*\n)?|$(?![\s\S]))/m;
const SECTION_END = new RegExp(`^END (?:${SECTION_LABELS}) ([^\\s/]+)(?:/(.+?))? *$`, 'gm');

export const withoutEscapes = (text: string): string =>
  text.replace(/\\(?=\n)|\\([!-/:-@[-`{-~])/g, '$1').replaceAll('&#x20;', ' ');

/** The block at the start of a draft, as in a message that is being edited. One further down is the user's own text. */
export function heldBlock(draft: string): HeldBlock | undefined {
  const end = BEGIN.test(draft) && END.exec(draft);
  if (!end) return undefined;
  const block = withoutEscapes(draft.slice(0, end.index));
  return {
    length: end.index + end[0].length,
    references: [...block.matchAll(SECTION_END)].map(([, name = '', path]) => (path ? { name, path } : { name })),
    opening: /^\s*BEGIN SIGIL\s+(I added this section|My browser extension attached)/.test(block),
  };
}
