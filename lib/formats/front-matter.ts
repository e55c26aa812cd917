import matter from 'gray-matter';
import { dump } from 'js-yaml';
import { Problem } from '../i18n/problem';
import type { Fields } from './values';
import { readYaml } from './yaml';

// gray-matter keeps a copy of its input through `Buffer.from`, which browsers lack. The copy is never read.
if (!('Buffer' in globalThis)) Object.assign(globalThis, { Buffer: { from: (text: string) => text } });

export interface Document {
  fields: Fields;
  body: string;
  /** Front matter opens and never closes, so all of it is in the body. */
  unclosed?: boolean;
}

const OPENING = /^-{3,}[ \t]*([a-z]*)[ \t]*\n/i;
const MOST_BLANK_LINES = 200;
const CLOSING = /(?:^|\n)(?:-{3,}|\.{3})[ \t]*(?:\n|$)/;

/** Blank lines go, but not the indent of the first line, which Markdown gives a meaning. */
export function trimBody(body: string): string {
  const start = body.length - body.trimStart().length;
  return body.slice(body.lastIndexOf('\n', start) + 1).trimEnd();
}

/** Removes a code fence around a whole file, as chats and some editors write it. */
export function unfence(text: string): string {
  const whole = text.trim();
  const [opening, fence = '', language = ''] = /^(`{3,}|~{3,})[ \t]*([\w-]*)[ \t]*\n/.exec(whole) ?? [];
  if (!opening) return text;
  const lastLine = whole.lastIndexOf('\n');
  if (!/^(`{3,}|~{3,})$/.test(whole.slice(lastLine).trim())) return text;
  const inside = whole.slice(opening.length, lastLine + 1);
  const isDocument = /^(markdown|mdc?|prompt|instructions|chatmode|chatagent|skill|json|csv)$/i.test(language);
  return OPENING.test(inside.trimStart()) || (isDocument && !inside.includes(`\n${fence}\n`)) ? inside : text;
}

function refuseCode(): never {
  throw new Problem('formatCodeFrontMatter');
}

// Any options switch off gray-matter's cache, which hides errors. Its own JavaScript engine would run the file.
const OPTIONS = {
  engines: {
    yaml: {
      parse: (yaml: string) => readYaml(yaml) ?? {},
      // One line for each value, since some readers split lines at the colon and know no more of YAML.
      stringify: (fields: object) => dump(fields, { lineWidth: -1, noRefs: true, skipInvalid: true }),
    },
    javascript: refuseCode,
  },
};

export function readDocument(text: string): Document {
  const plain = { fields: {}, body: trimBody(text) };
  const start = text.trimStart();
  const [opening, language = ''] = OPENING.exec(start) ?? [];
  if (!opening) return plain;
  const isCode = /^(js|javascript|coffee|coffeescript|cson)$/i.test(language);
  if (!isCode && !/^(ya?ml|json)?$/i.test(language)) return plain;
  const rest = start.slice(opening.length);
  // gray-matter would close at any line that starts with dashes, so it gets only the block.
  const closing = CLOSING.exec(rest);
  if (!closing) return { ...plain, unclosed: /^(name|description):/im.test(rest) };
  const block = rest.slice(0, closing.index);
  const body = trimBody(rest.slice(closing.index + closing[0].length));
  if (!block.trim()) return { fields: {}, body };
  // gray-matter's search for comments is quadratic in a run of blank lines.
  if (block.match(/\s{200,}/g)?.some((gap) => gap.split('\n').length > MOST_BLANK_LINES))
    throw new Problem('formatRunaway');
  const { data } = matter(`---${isCode ? 'js' : ''}\n${block}\n---`, OPTIONS);
  // Without a single key, the dashes were horizontal rules around ordinary text.
  return Object.keys(data).length === 0 ? plain : { fields: data, body };
}

export const writeDocument = (fields: Fields, body: string): string =>
  matter.stringify({ content: `\n${body}` }, fields, OPTIONS);
