import type { Pointable } from '@/components/overlay/dialogs/point-at-it';
import { CONTROL } from '../../composer/controls';
import type { Page } from '../../dom/page';
import { closest, contains, lineage } from '../../dom/tree';
import { EDITABLE, editableAt } from '../../editors';

const NAMING = /^(data-(testid|test-id|role|message-author-role|message-role|slot)|name|role|type|aria-label)$/;
const PROSE = 'p, li, ul, ol, pre, code, span, strong, em, a, h1, h2, h3, h4, table, tr, td, th, tbody, blockquote';

/** The element that the user means by pointing at `element`. */
export function thingAt(element: Element, kind: Pointable, composer: Element | undefined): Element | undefined {
  if (kind === 'composer') {
    const inside = element.querySelectorAll(EDITABLE);
    return editableAt(element) ?? (inside.length === 1 ? inside[0] : undefined);
  }
  if (editableAt(element) || element === document.body || (composer && contains(element, composer))) return undefined;
  if (kind === 'send')
    return closest(element, CONTROL) ?? [...lineage(element)].find((at) => !(at instanceof SVGElement));
  // From a paragraph up to the element that holds the whole reply.
  return [...lineage(element)].find(
    (at) =>
      !closest(at, 'pre') &&
      !at.matches(PROSE) &&
      !at.querySelector(':scope > pre:only-of-type ~ button, :scope > button ~ pre') &&
      !!at.textContent?.trim(),
  );
}

/** Ways to name an element by its own markup, sturdiest first. Ids and classes with digits are usually generated. */
function namesOf(element: Element): string[] {
  const tag = element.localName;
  const isSteady = (word: string) => !/\d{2}|focus|hover|active|disabled|empty|blank/i.test(word) && word.length < 60;
  const attributes = [...element.attributes].filter(({ name, value }) => NAMING.test(name) && isSteady(value));
  const classes = [...element.classList].filter((name) => !/focus|hover|active|disabled|empty|blank/i.test(name));
  return [
    ...(element.id && isSteady(element.id) ? [`#${CSS.escape(element.id)}`] : []),
    ...attributes.map(({ name, value }) => `${tag}[${name}=${JSON.stringify(value)}]`),
    ...(classes.length > 0
      ? [
          tag +
            classes
              .slice(0, 4)
              .map((name) => `.${CSS.escape(name)}`)
              .join(''),
        ]
      : []),
    tag,
  ];
}

/** A selector that finds a control alone, or a reply together with the other replies but none of the user's messages. */
export function selectorFor(element: Element, kind: Pointable, page: Page): string {
  const fits = (selector: string) => {
    const found = page.all([selector]);
    if (kind !== 'assistant') return found.length === 1;
    const outline = (at: Element) =>
      `${at.className} ${at.parentElement?.className} ${at.parentElement?.parentElement?.className}`;
    return (
      !selector.startsWith('#') && /[.[]/.test(selector) && found.every((other) => outline(other) === outline(element))
    );
  };
  let path = '';
  for (let at: Element | null = element; at; at = at.parentElement) {
    const suffix = path && ` > ${path}`;
    const fitting = namesOf(at)
      .map((name) => name + suffix)
      .find(fits);
    if (fitting) return fitting.slice(0, 500);
    const position = kind === 'assistant' ? '' : `:nth-child(${[...(at.parentNode?.children ?? [])].indexOf(at) + 1})`;
    path = at.localName + position + suffix;
  }
  return path.slice(0, 500);
}
