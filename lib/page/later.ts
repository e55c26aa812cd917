import { Problem } from '../i18n/problem';
import { ask } from '../messages/ask';
import type * as variables from '../prompt/variables';
import type { Chat } from './chat';
import type { Commands } from './commands/start';
import type { FALLBACKS } from './editors/fallbacks';
import type { ReplyWatcher } from './transcript/reply-watcher';
import type { Dialog } from './view';

/** What a chat page loads only when it first needs it. Each is the unlisted script of that name. */
export interface Later {
  /** Starts memory, agents and the built-in commands. */
  commands(chat: Chat): Commands;
  /** Draws a dialog into `container`, and returns the function that removes it. */
  dialogs(container: HTMLElement, dialog: Dialog, chat: Chat): () => void;
  /** Starts all that reads the transcript: replies, requests and folding. */
  transcript(chat: Chat): ReplyWatcher;
  fallbacks: typeof FALLBACKS;
  variables: Pick<typeof variables, 'fieldsOf' | 'fillAndCount'>;
}

// Separate bundles share only the isolated world's global, which the page cannot see.
const SLOT = Symbol.for('sigil-later');
const world = globalThis as { [SLOT]?: Partial<Later> };

export function provide<Name extends keyof Later>(name: Name, value: Later[Name]): void {
  world[SLOT] = { ...world[SLOT], [name]: value };
}

export const ifLoaded = <Name extends keyof Later>(name: Name): Later[Name] | undefined => world[SLOT]?.[name];

/** Parts left by an earlier version of the extension are cut off from it. */
export function forgetLoaded(): void {
  world[SLOT] = {};
}

export async function load<Name extends keyof Later>(name: Name): Promise<Later[Name]> {
  if (!ifLoaded(name)) await ask('page.loadScript', { name });
  const value = ifLoaded(name);
  if (!value) throw new Problem('errorUnreachable');
  return value;
}
