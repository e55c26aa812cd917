import { pointAt, readEditable } from '../dom/text';
import { settle } from '../dom/waiting';
import { contentEditable } from './contenteditable';
import { announceInput, type Editor, type Write } from './editor';

export function lineElements(text: string, tag: string, className = ''): DocumentFragment {
  const lines = new DocumentFragment();
  for (const line of text.split('\n')) {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(line || document.createElement('br'));
    lines.append(element);
  }
  return lines;
}

/** The children that make up exactly the first `length` characters. Undefined if those end within one. */
export function leadingChildren(element: HTMLElement, length: number): ChildNode[] | undefined {
  const reading = readEditable(element);
  const [node] = pointAt(element, reading, length, 'start');
  const kept = [...element.children].find((child) => child.contains(node));
  const startsLine = kept && reading.stops.find((stop) => kept.contains(stop.node))?.at === length;
  const children = [...element.childNodes];
  return startsLine ? children.slice(0, children.indexOf(kept)) : undefined;
}

/** For editors that keep one element a line and read changes back from the DOM. It needs neither focus nor caret. */
export function lineEditor(
  element: HTMLElement,
  line: { tag: string; className?: string },
  fallbacks: Write[],
): Editor {
  const direct: Write = {
    name: 'direct',
    prepend(_editor, text) {
      element.prepend(lineElements(text.slice(0, -1), line.tag, line.className));
      announceInput(element);
    },
  };
  const base = contentEditable(element, [direct, ...fallbacks]);
  return {
    ...base,
    // Firefox makes a line break a newline character, which these editors turn into a space.
    newline: () => void document.execCommand('insertParagraph'),
    // Removing whole lines is quick, and keeps a draft that starts with a list or a heading as it was.
    async cut(length) {
      const before = readEditable(element);
      const lines = leadingChildren(element, length);
      if (!lines) return base.cut(length);
      for (const child of lines) child.remove();
      announceInput(element);
      await settle();
      if (readEditable(element).text === before.text) await base.cut(length);
    },
  };
}
