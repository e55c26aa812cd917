import { contentEditable, rangeIn } from './contenteditable';
import { announceInput, type Editor, type Write } from './editor';
import { fallbacks } from './fallbacks';

const direct: Write = {
  name: 'direct',
  prepend({ element }, text) {
    // Read through `innerText`, a bare text node would lose its newlines and runs of spaces.
    const span = document.createElement('span');
    span.style.whiteSpace = 'pre-wrap';
    span.textContent = text;
    element.prepend(span);
    announceInput(element);
  },
};

/** A contenteditable with no library behind it: its DOM is its state. */
export function plainEditor(element: HTMLElement): Editor {
  return {
    ...contentEditable(element, [direct, ...fallbacks('insert-text')]),
    writesAtOnce: true,
    cut(length) {
      const range = rangeIn(element, 0, length);
      range.setStart(element, 0);
      range.deleteContents();
      if (element.firstChild?.nodeName === 'SPAN' && !element.firstChild.textContent) element.firstChild.remove();
      announceInput(element);
    },
  };
}
