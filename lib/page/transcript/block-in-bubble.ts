import { CONTROL } from '../composer/controls';
import { BLOCK_TAGS, closest, follows, lineage, textNodes } from '../dom/tree';
import { EDITABLE, editableAt } from '../editors';
import { isOutsideChat } from './sent-message';

export const BEGIN = 'BEGIN SIGIL';
export const END = 'END SIGIL';

/** A sent block as the transcript draws it. */
export interface DrawnBlock {
  /** The fewest neighbouring elements that hold all of it. */
  elements: HTMLElement[];
  markers: Text[];
  text: string;
  /** The user's words that share those elements, and so must be drawn again. */
  words: string;
}

function textOf(node: Node): string {
  if (node.nodeName === 'BR') return node.nextSibling?.nodeValue?.startsWith('\n') ? '' : '\n';
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches(CONTROL)) return '';
  const text = [...node.childNodes].map(textOf).join('');
  return BLOCK_TAGS.test(node.nodeName) && !text.endsWith('\n') ? `${text}\n` : text;
}

const ENDS_BLOCK = /(?:^|\n)\s*END SIGIL\\?[ \t]*(?:\n|$)/;
const endsBlock = (text: Text) => text.data.includes(END) && ENDS_BLOCK.test(text.data);

const childTowards = (parent: Element, node: Node) => [...parent.childNodes].find((child) => child.contains(node));

/** The block that starts in `begin`, if it can be hidden without hiding anything else of the site's. */
export function blockFrom(begin: Text, replyHints: string[], composer: Element | undefined): DrawnBlock | undefined {
  if (!begin.data.trimStart().startsWith(BEGIN) || editableAt(begin)) return undefined;
  if (isOutsideChat(begin, composer) || closest(begin, ['code', ...replyHints])) return undefined;
  for (const container of [...lineage(begin)].slice(0, 4)) {
    const texts = [...textNodes(container)];
    const later = texts.slice(texts.indexOf(begin));
    const end = later.find((text, index) => endsBlock(text) || (index > 0 && text.data.trimStart().startsWith(BEGIN)));
    if (!end) continue;
    if (end !== begin && end.data.trimStart().startsWith(BEGIN)) return undefined;
    const children = [...container.childNodes];
    const [first, last] = [childTowards(container, begin), childTowards(container, end)];
    const run = first && last ? children.slice(children.indexOf(first), children.indexOf(last) + 1) : [];
    const hasBareText = run.some((node) => node instanceof Text && node.data.trim());
    const elements = (hasBareText ? [container] : run).filter((node) => node instanceof HTMLElement);
    const whole = elements.map(textOf).join('').trimStart();
    const close = ENDS_BLOCK.exec(whole);
    // Copy buttons on the block's own code fences may go with it. Any other control belongs to the message.
    const hidesControl = elements.some((element) =>
      [...element.querySelectorAll(`${CONTROL}, ${EDITABLE}`)].some(
        (control) => !(follows(begin, control) && follows(control, end)),
      ),
    );
    if (!close || !whole.startsWith(BEGIN) || hidesControl) return undefined;
    const length = close.index + close[0].length;
    return {
      elements,
      markers: [begin, end],
      text: whole.slice(0, length).trim(),
      words: whole
        .slice(length)
        .replace(/^\\?\n/, '')
        .trimEnd(),
    };
  }
  return undefined;
}
