import type { Span } from '../../prompt/code-spans';
import { BLOCK_TAGS } from '../dom/tree';
import type { Reading } from './editor';

/** A place in the DOM, and the offset in the text at which it lies. */
interface Stop {
  at: number;
  node: Node;
  offset: number;
}

export interface DomText extends Reading {
  stops: Stop[];
}

const NOT_TEXT = '[data-slate-placeholder], [class*="placeholder" i], .cm-gap, .ql-ui, [class*="ProseMirror-widget"]';

/** Editors end a block with a `br` that only gives the last line its height. */
function endsBlock(br: Node, root: Node): boolean {
  for (let node = br; !node.nextSibling && node.parentNode; node = node.parentNode) {
    if (node.parentNode === root || BLOCK_TAGS.test(node.parentNode.nodeName)) return true;
  }
  return BLOCK_TAGS.test(br.nextSibling?.nodeName ?? '');
}

/** Reads an editable by its paragraphs and line breaks, because `innerText` misreports blank lines. */
export function readDom(root: HTMLElement): DomText {
  const reading: DomText & { code: Span[] } = { text: '', code: [], stops: [] };
  let hasLine = false;
  let owesBreak = false;

  function add(text: string, node: Node, offset: number): void {
    if (owesBreak) reading.text += '\n';
    reading.stops.push({ at: reading.text.length, node, offset });
    reading.text += text;
    hasLine = true;
    owesBreak = false;
  }

  function walk(parent: Node): void {
    let index = 0;
    for (let node = parent.firstChild; node; node = node.nextSibling, index++) {
      if (node.nodeType === Node.TEXT_NODE) {
        const { data } = node as Text;
        add(data === '\ufeff' ? '' : data, node, 0);
      } else if (node.nodeName === 'BR') {
        add(endsBlock(node, root) ? '' : '\n', parent, index);
      } else if (node.nodeType === Node.ELEMENT_NODE) {
        visit(node as HTMLElement, parent, index);
      }
    }
  }

  function visit(element: HTMLElement, parent: Node, index: number): void {
    if (element.className === 'cm-gap') reading.partial = true;
    if (element.getAttribute('contenteditable') === 'false') {
      // The site's own chips are opaque: their label is not the user's text.
      if (element.textContent && !element.matches(NOT_TEXT)) add('\ufffc', parent, index);
      return;
    }
    const isBlock = BLOCK_TAGS.test(element.nodeName);
    const start = reading.text.length;
    if (isBlock) owesBreak = hasLine;
    if (isBlock && !element.firstChild) add('', element, 0);
    walk(element);
    if (isBlock) owesBreak = hasLine;
    if (/^(CODE|PRE)$/.test(element.nodeName) || element.className === 'ql-code-block') {
      reading.code.push([start, reading.text.length]);
    }
  }

  walk(root);
  reading.text = reading.text.replaceAll('\u00a0', ' ');
  return reading;
}

const lengthOf = ({ node }: Stop) => (node.nodeType === Node.TEXT_NODE ? (node as Text).length : 0);

/** Between two nodes, a range starts in the later one and ends in the earlier one. */
export function pointAt(root: HTMLElement, { stops }: DomText, at: number, side: 'start' | 'end'): [Node, number] {
  const ending = side === 'end' ? stops.find((stop) => stop.at <= at && at <= stop.at + lengthOf(stop)) : undefined;
  const stop = ending ?? stops.findLast((candidate) => candidate.at <= at);
  return stop ? [stop.node, stop.offset + Math.min(at - stop.at, lengthOf(stop))] : [root, 0];
}

export function offsetOf({ stops, text }: DomText, node: Node, offset: number): number {
  const own = stops.find((stop) => stop.node === node && (node.nodeType === Node.TEXT_NODE || stop.offset === offset));
  if (own) return Math.min(text.length, own.at + offset - own.offset);
  const point = new Range();
  point.setStart(node, offset);
  const next = stops.find((stop) => point.comparePoint(stop.node, stop.offset) >= 0);
  if (!next) return text.length;
  // At the end of a paragraph, the next stop lies beyond the line break.
  return node.contains(next.node) || text[next.at - 1] !== '\n' ? next.at : next.at - 1;
}
