import { defuse } from '../markers';

/** From this many tokens the pill suggests `$compact`. */
export const LONG_CONVERSATION = 40_000;
/** The most characters in a plan, a summary, a task or an answer. */
export const MOST_CHARACTERS = 200_000;

/** A model that is asked for a document often puts all of it in one code block. */
export function unwrapped(markdown: string): string {
  const [, fence, inside] = /^(`{3,})(?:markdown|md|text)?\n([\s\S]*)\n\1$/.exec(markdown.trim()) ?? [];
  return inside !== undefined && !inside.split('\n').includes(fence ?? '') ? inside : markdown.trim();
}

/**
 * Whether a reply is the document that a command asked for, and not questions about it. A reply to the command
 * itself gets the benefit of the doubt; a later one must have the headings that the prompts ask for.
 */
export function isDocument(markdown: string, isDirect: boolean): boolean {
  const lines = markdown.split('\n').filter((line) => line.trim());
  const headings = lines.filter((line) => /^(#{1,6} |\*\*[^*]+\*\*:?\s*$)/.test(line)).length;
  const questions = lines.filter((line) => /[?？](\W*$|\**\s)/.test(line)).length;
  if (questions * 3 >= lines.length) return false;
  return headings >= 2 || isDirect;
}

/** Quotes foreign text so that it can end neither its fence nor a block, and so that no `$name` in it is a mention. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${defuse(text)}\n${fence}`;
}
