import type { Syntax } from './syntax';

const split = (typed: string) =>
  [...typed.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);

/** `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0` and named arguments, all filled from what follows the mention. */
export const commandArguments: Syntax = {
  pattern: /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d+)|([\p{L}_][\p{L}\p{N}_]*))/gu,
  read([whole, escaped, bracketed, digits, word = ''], { typed, argumentNames }) {
    const index = bracketed ?? digits;
    if (index === undefined && word !== 'ARGUMENTS' && !argumentNames.includes(word)) return whole;
    if (escaped) return whole.slice(1);
    if (index !== undefined) return split(typed)[Number(index)] ?? whole;
    return word === 'ARGUMENTS' ? typed : (split(typed)[argumentNames.indexOf(word)] ?? '');
  },
};
