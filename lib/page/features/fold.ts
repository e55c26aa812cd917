import type { ReadonlySignal } from '@preact/signals';
import { drawFold } from '@/components/overlay/fold';
import { estimateTokens } from '../../prompt/estimate';
import { BEGIN, END, entriesIn, outlineOf } from '../../prompt/markers';
import type { ComposerFinder } from '../composer/finder';
import { onChange } from '../dom/on-change';
import type { Page } from '../dom/page';
import { textNodes } from '../dom/tree';
import type { ConversationState } from '../state/conversation';
import type { SiteState } from '../state/site';
import { blockFrom, type DrawnBlock } from '../transcript/block-in-bubble';

interface Needs {
  page: Page;
  composers: ComposerFinder;
  site: SiteState;
  conversation: ConversationState;
  clickedAt: ReadonlySignal<number>;
  lifetime: AbortSignal;
}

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

interface Fold {
  host: HTMLElement;
  isValid(): boolean;
  recolour(): void;
  undo(): void;
}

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
export function foldBlocks({ page, composers, site, conversation, clickedAt, lifetime }: Needs): void {
  const folds = new Map<Text, Fold>();

  /** The counts that the pill showed. For blocks sent before this page loaded there is only an estimate. */
  const counted = new Map<string, number>();

  function fold({ elements, markers, text, words }: DrawnBlock, first: HTMLElement): Fold {
    const host = document.createElement('sigil-fold');
    const look = lookOf(first);
    for (const name of LOOK) host.style.setProperty(name, look(name));
    const tokens = counted.get(outlineOf(text)) ?? estimateTokens(text);
    drawFold(host, { entries: entriesIn(text), tokens, text, words });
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
    if (!site.isOnChatPath) return;
    for (const node of nodes) {
      const scope = node instanceof Document ? node.body : node;
      const content = scope?.textContent ?? '';
      // A renderer may add a message's paragraphs one by one, so its end calls for a look at what came before.
      const from = content.includes(BEGIN) ? scope : content.includes(END) && scope?.parentElement?.parentElement;
      for (const begin of from ? [...textNodes(from)] : []) {
        if (!begin.data.includes(BEGIN) || folds.has(begin)) continue;
        const block = blockFrom(begin, site.hints('assistant'), composers.main?.element);
        if (block?.elements[0]) folds.set(begin, fold(block, block.elements[0]));
      }
    }
  }

  onChange([page.changes], scan, lifetime);
  // A theme changes by a click on the site, or with the system's. Sites fade from one to the other.
  const recolour = () =>
    folds.size > 0 &&
    setTimeout(() => {
      for (const folded of folds.values()) folded.recolour();
    }, 400);
  onChange([clickedAt], recolour, lifetime);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', recolour, { signal: lifetime });
  onChange(
    [conversation.sent],
    (sent) => sent?.block.text && counted.set(outlineOf(sent.block.text), sent.block.tokens),
    lifetime,
  );
  lifetime.addEventListener('abort', () => {
    for (const folded of folds.values()) folded.undo();
  });
}
