import { announceInput, type Editor } from './editor';
import { insertText, pasteText } from './fallbacks';
import { lineEditor, lineElements } from './line-elements';

const LINE = { tag: 'div', className: 'cm-line' };

export function codeMirrorEditor(element: HTMLElement): Editor {
  const base = lineEditor(element, LINE, [pasteText, insertText]);
  return {
    ...base,
    // A long text is drawn only near the viewport, so its first lines may not be there to remove.
    cut(length, rest) {
      if (!base.read().partial || rest === undefined) return base.cut(length);
      element.replaceChildren(lineElements(rest, LINE.tag, LINE.className));
      announceInput(element);
    },
  };
}
