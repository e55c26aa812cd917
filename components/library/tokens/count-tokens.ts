import { Tiktoken } from 'js-tiktoken/lite';
import o200k from 'js-tiktoken/ranks/o200k_base';

// The tokenizer's time grows with the square of a run's length in bytes, so long runs are counted in parts.
const LONG_RUN = /[\p{L}\p{M}]{49,}|[^\s\p{L}\p{M}\p{N}]{49,}|\s{129,}/gu;
const PART = /\p{ASCII}{25,128}|.{1,24}/gsu;

const encoder = new Tiktoken(o200k);

/** A special token such as `<|endoftext|>` is ordinary text in a chat message. */
const exact = (text: string) => encoder.encode(text, [], []).length;

/** Tokens in o200k_base. Exact, but for a token or so at each cut in a long unbroken run. */
export function countTokens(text: string): number {
  const known = new Map<string, number>();
  let tokens = 0;
  let start = 0;
  for (const { 0: run, index } of text.matchAll(LONG_RUN)) {
    const parts = run.match(PART) ?? [];
    if (parts.length < 2) continue;
    // The first and last parts stay with their neighbours, which may share a token with them.
    tokens += exact(text.slice(start, index) + parts[0]);
    for (const part of parts.slice(1, -1)) {
      const count = known.get(part) ?? exact(part);
      known.set(part, count);
      tokens += count;
    }
    start = index + run.length - (parts.at(-1)?.length ?? 0);
  }
  return tokens + exact(text.slice(start));
}
