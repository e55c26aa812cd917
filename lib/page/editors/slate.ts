import { beforeInputEditor } from './before-input';
import type { Editor } from './editor';
import { fallbacks } from './fallbacks';

/** Draft.js too. `insertText` would change only the DOM here, which a read-back cannot tell from success. */
export const slateEditor = (element: HTMLElement): Editor => ({
  ...beforeInputEditor(element, fallbacks('paste-text')),
  // Slate keeps the last line break of a range that ends where a line starts, so this types over one more character.
  cut(length, rest = '') {
    const first = /^\n*./u.exec(rest)?.[0] ?? '';
    this.select(0, length + first.length);
    this.type(first);
  },
});
