import { analyse } from 'chardet';
import { Problem } from '../i18n/problem';
import type { Encoding } from './encodings';

const BY_DETECTED_NAME: Record<string, Encoding> = {
  'UTF-8': 'utf-8',
  GB18030: 'gbk',
  'windows-1251': 'windows-1251',
  'windows-1252': 'windows-1252',
  'ISO-8859-1': 'windows-1252',
};
/** A text may hold a zero byte by accident, which the preview then reveals. Binary files are full of them. */
const MOST_STRAY_ZEROS = 2;
const SAMPLE_BYTES = 20_000;

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its byte-order mark, or else by the zero bytes of its ASCII characters, which no other text has. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = (parity: number) => bytes.subarray(0, 200).filter((byte, at) => !byte && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (odd > 4 * even + 2) return 'utf-16le';
  return even > 4 * odd + 2 ? 'utf-16be' : undefined;
}

function guess(bytes: Uint8Array): Encoding {
  // Only the words that are not ASCII are judged: English keys and code would outvote them.
  const words = new TextDecoder('latin1').decode(bytes).matchAll(/[^\0-@[-`{-\x7f]+/g);
  const sample: number[] = [];
  let inRuns = 0;
  for (const { 0: word, index } of words) {
    if (sample.length > SAMPLE_BYTES) break;
    if (/^[a-z]+$/i.test(word)) continue;
    sample.push(...bytes.subarray(index, index + Math.min(word.length, 500)), 0x20);
    inRuns += /[^a-z]{3}/i.test(word) ? 1 : -1;
  }
  // Western words have an accent here and there; Russian and Chinese ones are nothing else.
  if (inRuns < 0) return 'windows-1252';
  const likely = analyse(Uint8Array.from(sample)).map(({ name }) => BY_DETECTED_NAME[name]);
  const fits = (encoding?: Encoding) =>
    encoding === 'gbk' ? strictly(encoding, bytes) !== undefined : encoding && encoding !== 'windows-1252';
  return likely.find(fits) ?? 'windows-1251';
}

/** Text with LF line ends and no byte-order mark. `encoding` is set where the bytes are not valid Unicode. */
export function decode(bytes: Uint8Array, chosen?: Encoding): { text: string; encoding?: Encoding } {
  const utf16 = utf16Of(bytes);
  const unicode = utf16 ? new TextDecoder(utf16).decode(bytes) : strictly('utf-8', bytes);
  if (
    unicode === undefined ? bytes.includes(0) : unicode.split('\0', MOST_STRAY_ZEROS + 2).length > MOST_STRAY_ZEROS + 1
  )
    throw new Problem('formatNotText');
  const encoding = unicode === undefined ? (chosen ?? guess(bytes)) : undefined;
  const text = unicode ?? new TextDecoder(encoding).decode(bytes);
  return {
    text: text.replace(/^\uFEFF+/, '').replace(/\r\r?\n?/g, (ends) => (ends === '\r\r' ? '\n\n' : '\n')),
    encoding,
  };
}
