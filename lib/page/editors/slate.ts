import { settle } from '../dom/waiting';
import { beforeInputEditor } from './before-input';
import type { Editor, Write } from './editor';
import { fallbacks } from './fallbacks';

/**
 * Until Slate has drawn its last change, even a move of the caret, it writes at its own caret whatever it is asked.
 * The caret goes to the start first, so that no move that it has yet to notice leads elsewhere.
 */
const onceDrawn = (write: Write): Write => ({
  ...write,
  async prepend(editor, text) {
    editor.select(0);
    await settle();
    await write.prepend(editor, text);
  },
});

/** Draft.js too. `insertText` would change only the DOM here, which a read-back cannot tell from success. */
export function slateEditor(element: HTMLElement): Editor {
  const base = beforeInputEditor(element, fallbacks('paste-text'));
  return {
    ...base,
    writes: base.writes.map(onceDrawn),
    // Slate keeps the last line break of a range that ends where a line starts, so this types over one more character.
    cut(length, rest = '') {
      const first = /^\n*./u.exec(rest)?.[0] ?? '';
      this.select(0, length + first.length);
      this.type(first);
    },
  };
}
