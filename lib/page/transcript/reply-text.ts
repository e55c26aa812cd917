import type { Page } from '../dom/page';
import { BLOCK_TAGS, closest, contains, follows, lineage, matches } from '../dom/tree';
import { OUTSIDE_CHAT } from './sent-message';

const NEVER_ANSWER = `${OUTSIDE_CHAT}, button, [role="button"], [role="status"], textarea, svg, details, think, [hidden], .sr-only, .cm-gutters, sigil-fold`;
const REASONING_NAME = /think|reason|thought/i;
const REASONING_TITLE =
  /^\W*(show )?(thinking|thought|reason|思考|已(深度)?思考|深度思考|正在思考|推理|размышл|рассужд|думал)/i;

/** With no hint, reasoning is what is named so, or what a control at its top folds away. */
export function looksLikeReasoning(element: Element): boolean {
  if (
    REASONING_NAME.test(`${element.getAttribute('class')} ${element.getAttribute('data-testid')} ${element.nodeName}`)
  )
    return true;
  const toggle = element.previousElementSibling;
  if (!toggle || (toggle.textContent?.length ?? 0) > 80 || toggle.matches('details')) return false;
  const control = toggle.matches('button, [role="button"], [aria-expanded]') ? toggle : undefined;
  const foldsNext =
    control?.hasAttribute('aria-expanded') && !control.hasAttribute('aria-haspopup') && !toggle.previousElementSibling;
  return !!foldsNext || (!!control && REASONING_TITLE.test(toggle.textContent ?? ''));
}

function textOf(node: Node, skip: string[]): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || matches(node, skip) || looksLikeReasoning(node)) return '';
  if (node.nodeName === 'BR') return '\n';
  const text = [...(node.shadowRoot ?? node).childNodes].map((child) => textOf(child, skip)).join('');
  return BLOCK_TAGS.test(node.nodeName) && text ? `${text}\n` : text;
}

/** The nodes that come after a message and before the composer. */
function nodesAfter(message: Node, composer: Element | undefined): Node[] {
  const nodes: Node[] = [];
  for (const level of new Set([message, ...lineage(message)])) {
    if (level === document.body || (composer && contains(level, composer))) break;
    for (let node = level.nextSibling; node; node = node.nextSibling) {
      if (composer && contains(node, composer)) return nodes;
      nodes.push(node);
    }
  }
  return nodes;
}

export interface Reply {
  /** The answer alone, with a line break after each block. */
  text: string;
  /** What it was read from. */
  nodes: Node[];
  /** Selectors for what is not part of the answer. */
  skip: string[];
  /** A hint, and not only their place, marks these nodes as the model's. */
  isHinted: boolean;
}

type HintsOf = (name: 'assistant' | 'user' | 'reasoning') => string[];

/** What the model has written after `message`. */
export function readReply(page: Page, hints: HintsOf, message: Node, composer: Element | undefined): Reply {
  const skip = [NEVER_ANSWER, ...hints('reasoning'), ...hints('user')];
  const hinted = page
    .all(hints('assistant'))
    .filter((element) => follows(message, element) && !closest(element, hints('reasoning')))
    .filter((element, _index, all) => !all.some((other) => other !== element && other.contains(element)));
  const nodes = hinted.length > 0 ? hinted : nodesAfter(message, composer);
  // What a hint calls a reply is one, whatever it looks like.
  const text = (hinted.length > 0 ? hinted.flatMap((element) => [...element.childNodes, new Text('\n')]) : nodes)
    .map((node) => textOf(node, skip))
    .join('')
    .replaceAll('\u00a0', ' ')
    .trim();
  return { text, nodes, skip, isHinted: hinted.length > 0 };
}
