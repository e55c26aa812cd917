import type { Page } from '../dom/page';
import { closest } from '../dom/tree';
import { editableAt } from '../editors';
import { OUTSIDE_CHAT } from './sent-message';

const LENGTH = 400;

/** What follows the transcript's last block: a message and the start of its reply, by which a chat is known again. */
export function glimpseOf(page: Page): string | undefined {
  let after = '';
  for (const text of page.textsBackwards()) {
    const at = text.data.lastIndexOf('END SIGIL');
    after = (text.data.slice(Math.max(at, 0)) + after).slice(0, LENGTH);
    if (at >= 0 && !closest(text, OUTSIDE_CHAT) && !editableAt(text)) return after;
  }
  return undefined;
}
