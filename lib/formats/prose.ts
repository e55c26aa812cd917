import type { Phrase } from '../i18n/problem';
import { fileName } from './paths';

const FENCE = /^[ \t>]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,})(.*)/;
const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** The same text with its fenced code turned to spaces, so that positions hold. */
export function withoutFences(text: string): string {
  let open = '';
  const lines = text.split('\n').map((line) => {
    const [, fence, rest] = FENCE.exec(line.slice(0, 200)) ?? [];
    if (!open && !fence) return line;
    if (!open) open = fence ?? '';
    else if (fence?.startsWith(open) && !rest?.trim()) open = '';
    return blank(line);
  });
  return lines.join('\n');
}

/** Likewise for all code: fenced, indented after a blank line, or in a span. */
export const withoutCode = (text: string): string =>
  withoutFences(text)
    .replace(/(?<=^|\n\n)(?:(?: {4}|\t)(?! *[-*+] )[^\n]*\n?)+/g, blank)
    .replace(/(?<!`)(`{1,3})[^`\n][^\n]{0,500}?(?<!`)\1(?!`)/g, blank);

/** HTML comments that stand on lines of their own are notes for people, which Claude Code keeps from the model. */
export function withoutComments(text: string): string {
  const prose = withoutFences(text);
  let [kept, from] = ['', 0];
  for (const { index } of prose.matchAll(/^ {0,3}<!--/gm)) {
    if (index < from) continue;
    const close = text.indexOf('-->', index);
    if (close < 0) break;
    const rest = /^[ \t]*(\n|$)/.exec(text.slice(close + 3, close + 200))?.[0] ?? '';
    kept += text.slice(from, index);
    from = close + 3 + rest.length;
  }
  return kept + text.slice(from);
}

/** Git's markers of an unfinished merge. In fenced code they are an example. */
export function conflictIn(path: string, text: string): Phrase | undefined {
  if (!text.includes('<<<<<<< ')) return undefined;
  const prose = withoutFences(text);
  const hasAll = [/^<{7} (?!SEARCH)/m, /^={7}$/m, /^>{7} /m].every((marker) => marker.test(prose));
  return hasAll ? { key: 'formatConflict', params: { name: fileName(path) } } : undefined;
}
