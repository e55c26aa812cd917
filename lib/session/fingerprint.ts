import type { Turn } from '../prompt/conversation-schema';
import { hashOf } from '../prompt/hash';
import { afterBlocks, withoutEscapes } from '../prompt/markers';

export type Fingerprint = NonNullable<Turn['words']>;
type Piece = Fingerprint['whole'];

const WORD = /[^\s!-/:-@[-`{-~]+/g;
const PIECE_LENGTH = 20;

/** A bubble may render Markdown, so only what survives that is compared: no link targets, fence lines or marks. */
function wordsOf(text: string): string[] {
  const shown = afterBlocks(text)
    .replaceAll('&#x20;', ' ')
    .replace(/\]\([^)\s]*\)|^\s*(?:```|~~~).*$|^\s*\d+\\?[.)] /gm, ' ');
  return shown.replace(/<\/?[a-z][^>]*>\s*$/i, '').match(WORD) ?? shown.match(WORD) ?? [shown.replace(/\s+/g, '')];
}

export const squashed = (text: string): string => wordsOf(text).join('');

export const lastWordOf = (text: string): string => wordsOf(text).at(-1)?.slice(-PIECE_LENGTH) ?? '';

const pieceOf = (text: string): Piece => ({ hash: hashOf(text), length: text.length });

const is = (text: string, { hash, length }: Piece) => text.length === length && hashOf(text) === hash;

export function fingerprintOf(text: string): Fingerprint {
  const words = wordsOf(text);
  const longest = words.reduce((a, b) => (b.length > a.length ? b : a)).slice(0, PIECE_LENGTH);
  return { whole: pieceOf(words.join('')), last: pieceOf(lastWordOf(text)), longest: pieceOf(longest) };
}

export const isSame = (shown: string, { whole }: Fingerprint): boolean => is(shown, whole);

export const endsAlike = (shown: string, { last }: Fingerprint): boolean => is(shown.slice(-last.length), last);

/** Whether `shown`, which is squashed, is those words as a renderer left them. */
export function resembles(shown: string, words: Fingerprint): boolean {
  const { whole, longest } = words;
  if (is(shown, whole)) return true;
  const ratio = shown.length / whole.length;
  if (whole.length <= 20 || ratio <= 0.6 || ratio >= 1.3 || !endsAlike(shown, words)) return false;
  for (let at = 0; at < shown.length; at++) if (is(shown.slice(at, at + longest.length), longest)) return true;
  return false;
}

/** Of letters alone, since editors add escapes and renderers take marks and list numbers away. */
export const lettersOf = (text: string): string => withoutEscapes(text).replace(/\P{L}+/gu, '');

export function digestOf(block: string): string {
  const text = withoutEscapes(block).replace(/[^\p{L}\p{N}]+/gu, '');
  return `${hashOf(text).toString(36)}.${text.length.toString(36)}`;
}

/** Whether a site changed a block's words on the way. A rendered bubble can only be held to its plain lines. */
export function isRewritten(written: string, shown: string, bubble: 'plain' | 'rendered'): boolean {
  const comparable = bubble === 'plain' ? (text: string) => withoutEscapes(text).replace(/\s+/g, '') : lettersOf;
  const all = comparable(shown);
  const isPlainLine = (line: string) => bubble === 'plain' || !/\][([:]|[<&$\\]|```|~~~|\[[x^]|:\w+:/i.test(line);
  return written.split('\n').some((line) => isPlainLine(line) && !all.includes(comparable(line)));
}
