import { ask } from '../../messages/ask';
import { beforeInputEditor } from './before-input';
import type { Editor, Write } from './editor';
import { fallbacks } from './fallbacks';
import { leadingChildren } from './line-elements';

const PLAIN_START =
  'br, [contenteditable="false"], span[data-lexical-text]:not([class*="strike" i], [class*="underline" i])';

/** A list, quote or heading, or a paragraph that starts with a mark. Text typed at its start would take that on. */
const isFormatted = (block: Element | undefined) =>
  !!block?.textContent && !(block.matches('p, div') && (block.firstElementChild?.matches(PLAIN_START) ?? true));

/**
 * No editing event opens a paragraph before a quote, so the worker has the editor's own API do it.
 * A failure shows when the draft is read back.
 */
async function splice(element: HTMLElement, remove: number, insert?: string): Promise<void> {
  element.focus({ preventScroll: true });
  await ask('page.spliceLexical', { remove, insert }).catch(() => {});
}

const ownParagraph: Write = {
  name: 'own-paragraph',
  prepend: ({ element }, text) => splice(element, 0, text.slice(0, -1)),
};

export function lexicalEditor(element: HTMLElement): Editor {
  // One multi-line `insertText` is not among the fallbacks: Lexical loses its first line and every newline.
  const base = beforeInputEditor(element, fallbacks('paste-text', 'line-by-line'));
  return {
    ...base,
    get writes() {
      return isFormatted(element.children[0]) ? [ownParagraph] : base.writes;
    },
    cut(length) {
      const count = leadingChildren(element, length)?.length;
      return count && isFormatted(element.children[count]) ? splice(element, count) : base.cut(length);
    },
  };
}
