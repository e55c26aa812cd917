import { ask } from '@/lib/messages/ask';
import type { Chat } from '@/lib/page/chat';
import type { Dialog } from '@/lib/page/view';

/** Draws a dialog into `container`, and returns the function that removes it. */
export type ShowDialog = (container: HTMLElement, dialog: Dialog, chat: Chat) => () => void;

// The two scripts are separate bundles that share only the isolated world's global, which the page cannot see.
const SLOT = Symbol.for('sigil-dialogs');
const world = globalThis as { [SLOT]?: ShowDialog };

export function provideDialogs(show: ShowDialog): void {
  world[SLOT] = show;
}

let loaded: ShowDialog | undefined;

export async function loadDialogs(): Promise<ShowDialog | undefined> {
  if (!loaded) await ask('page.loadDialogs', {});
  loaded = world[SLOT];
  return loaded;
}
