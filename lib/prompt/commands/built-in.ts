/** Sigil's own entries, the commands among them, have ids that start with this. They are never stored. */
export const BUILT_IN = 'built-in:';
export const COMMAND = `${BUILT_IN}command:`;
export const PLAN_ID = `${BUILT_IN}plan`;
export const SUMMARY_ID = `${BUILT_IN}summary`;
/** The agent that ends an earlier agent's role. */
export const NO_AGENT_ID = `${BUILT_IN}no-agent`;

/** These send a prompt to the model, and Sigil reads the reply. */
export const PROMPTED = ['plan', 'compact', 'init'] as const;
export type Prompted = (typeof PROMPTED)[number];
export type Command = Prompted | 'remember' | 'delegate';

export const isBuiltIn = ({ id }: { id: string }): boolean => id.startsWith(BUILT_IN);

export const commandOf = (head: { id: string } | undefined): Command | undefined =>
  head?.id.startsWith(COMMAND) ? (head.id.slice(COMMAND.length) as Command) : undefined;

/** It is carried out in the browser, and nothing is sent. */
export const isLocal = (command: Command | undefined): command is Exclude<Command, Prompted> =>
  command === 'remember' || command === 'delegate';

/** Only a draft's first word is a command, and not where code would use it: `$plan = 1`, `$init->run()`. */
export const isFirstWord = (words: string, { start, end }: { start: number; end: number }): boolean =>
  !words.slice(0, start).trim() && /^(?!\s*[-+.]?=)(?:$|[:,]?\s|[^!-~])/.test(words.slice(end));
