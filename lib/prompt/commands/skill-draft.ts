import { toName } from '../../entries/names';

export interface SkillDraft {
  name: string;
  description: string;
  body: string;
}

/** Models that answer in another language sometimes translate the labels too. */
const label = (words: string) => `[*_]{0,2}(?:${words})[*_]{0,2}[ \\t]*[:：][*_]{0,2}[ \\t]*`;
const NAME = label('name|名称|名字|название|имя');
const DESCRIPTION = label('description|描述|说明|описание');
const RULE = '(?:-{3,}\\s*\\n)?';
/** A page that renders the two lines joins them, and makes a heading of them if a rule follows. */
const HEADER = new RegExp(
  `^${RULE}(?:#{1,2} )?(?:${NAME}(.{1,200}?)(?:\\s+(?=${DESCRIPTION})|[ \\t]*(?:\\n|$)))?` +
    `(?:${DESCRIPTION}(?:[>|]-?\\n)?(.*(?:\\n[ \\t]+\\S.*)*))?\\s*${RULE}`,
  'iu',
);

const unquoted = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(["'`])(.*)\1$/, '$2');

/** A name for a text that came with none: its first heading, or its first words. */
export function nameFrom(text: string): string {
  const heading = /^#{1,6} +(.+)/.exec(text.trim())?.[1];
  const words = (heading ?? text.replace(/^\s*(```.*|[-*>]|\d+\.)\s/, '')).trim().slice(0, heading ? 40 : 30);
  return toName(words.split(/\s+/, heading ? 5 : 3).join(' '));
}

/** Splits a model's skill into its fields. One that it left out is empty. */
export function skillIn(written: string): SkillDraft {
  const text = written.trim();
  const [header = '', name = '', description = ''] = HEADER.exec(text) ?? [];
  if (!name && !description) return { name: '', description: '', body: text };
  return { name: name && toName(unquoted(name)), description: unquoted(description), body: text.slice(header.length) };
}
