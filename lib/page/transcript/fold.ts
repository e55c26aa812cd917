import { estimateTokens } from '../../prompt/estimate';
import { heldBlock } from '../../prompt/held-block';
import type { Reference } from '../../prompt/select';
import type { Chat } from '../chat';
import { textNodes } from '../dom/tree';
import { BEGIN, blockFrom, type DrawnBlock, END } from './block-in-bubble';

/**
 * Out of sight but still rendered, so that a copy button which reads `innerText` gets the whole message.
 */
const HIDDEN = {
  display: 'block',
  contain: 'strict',
  opacity: '0',
  flex: 'none',
  height: '0',
  'min-height': '0',
  margin: '0',
  padding: '0',
  border: '0',
  'box-shadow': 'none',
};
/** When the hidden element is the bubble itself, its stand-in must look like it. */
const COLOURS = ['color', 'background-color'];
const LOOK = [
  ...COLOURS,
  ...'font-family font-size line-height border-radius padding margin max-width align-self text-align'.split(' '),
];

/** Where the browser has it, the style map keeps `auto` and percentages, which follow a resize. */
function lookOf(element: Element): (name: string) => string {
  const [map, style] = [element.computedStyleMap?.(), getComputedStyle(element)];
  return (name) => map?.get(name)?.toString() ?? style.getPropertyValue(name);
}

interface FoldContent {
  entries: number;
  tokens: number;
  text: string;
  words: string;
}

export type DrawFold = (host: HTMLElement, content: FoldContent) => void;

interface Fold {
  host: HTMLElement;
  isValid(): boolean;
  recolour(): void;
  undo(): void;
}

const signature = (references: Reference[]) => references.map(({ name, path }) => `${name}/${path ?? ''}`).join();

/** Styles alone hide the site's nodes. None is moved, removed or rewritten, so its framework never notices. */
function hide(element: HTMLElement): () => void {
  const { style } = element;
  const before = Object.keys(HIDDEN).map(
    (name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)] as const,
  );
  for (const [name, value] of Object.entries(HIDDEN)) style.setProperty(name, value, 'important');
  return () => {
    for (const [name, value, priority] of before) style.setProperty(name, value, priority);
    if (!element.getAttribute('style')) element.removeAttribute('style');
  };
}

/** Folds each sent block in the transcript to one line, also as virtual lists bring old messages back. */
export function foldBlocks(chat: Chat, draw: DrawFold): void {
  const folds = new Map<Text, Fold>();
  /** The counts that the pill showed. For blocks sent before this page loaded there is only an estimate. */
  const counted = new Map<string, number>();

  function fold({ elements, markers, text, words }: DrawnBlock, first: HTMLElement): Fold {
    const host = document.createElement('sigil-fold');
    const look = lookOf(first);
    for (const name of LOOK) host.style.setProperty(name, look(name));
    const held = heldBlock(text);
    const references = held?.references ?? [];
    const tokens = counted.get(`${held?.opening} ${signature(references)}`) ?? estimateTokens(text);
    draw(host, { entries: references.length, tokens, text, words });
    const data = markers.map((marker) => marker.data);
    const restores = elements.map(hide);
    first.before(host);
    return {
      host,
      isValid: () =>
        host.isConnected &&
        host.nextSibling === first &&
        markers.every((marker, index) => marker.isConnected && marker.data === data[index]) &&
        !!first.style.contain,
      recolour() {
        for (const name of COLOURS) host.style.setProperty(name, lookOf(first)(name));
      },
      undo() {
        host.remove();
        for (const restore of restores) restore();
      },
    };
  }

  function scan(changed: Node[]): void {
    const nodes = [...changed];
    for (const [begin, folded] of folds) {
      if (folded.isValid()) continue;
      folded.undo();
      folds.delete(begin);
      if (begin.isConnected) nodes.push(begin);
    }
    if (!chat.site.isOnChatPath) return;
    for (const node of nodes) {
      const scope = node instanceof Document ? node.body : node;
      const content = scope?.textContent ?? '';
      // A renderer may add a message's paragraphs one by one, so its end calls for a look at what came before.
      const from = content.includes(BEGIN) ? scope : content.includes(END) && scope?.parentElement?.parentElement;
      for (const begin of from ? [...textNodes(from)] : []) {
        if (!begin.data.includes(BEGIN) || folds.has(begin)) continue;
        const block = blockFrom(begin, chat.site.hints('assistant'), chat.composers.main?.element);
        if (block?.elements[0]) folds.set(begin, fold(block, block.elements[0]));
      }
    }
  }

  scan(chat.page.roots);
  chat.page.changed.on(scan);
  // A theme changes by a click on the site, or with the system's. Sites fade from one to the other.
  const recolour = () =>
    folds.size > 0 &&
    setTimeout(() => {
      for (const folded of folds.values()) folded.recolour();
    }, 400);
  chat.clicked.on(recolour);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', recolour, { signal: chat.signal });
  chat.sender.sent.on(({ block }) => {
    const held = heldBlock(block.text);
    if (held) counted.set(`${held.opening} ${signature(held.references)}`, block.tokens);
  });
  chat.signal.addEventListener('abort', () => {
    for (const folded of folds.values()) folded.undo();
  });
}
