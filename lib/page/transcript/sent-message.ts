import type { Page } from '../dom/page';
import { boxOf, closest, contains, lineage } from '../dom/tree';
import { editableAt } from '../editors';

export const OUTSIDE_CHAT = 'nav, aside, [role="navigation"], [role="complementary"], script, style, title';

/** A sidebar is no part of the chat, unless the whole chat is in it. */
export function isOutsideChat(node: Node, composer: Element | undefined): boolean {
  const region = closest(node, OUTSIDE_CHAT);
  return !!region && !(composer && contains(region, composer));
}

/** A bubble may render Markdown, so only what survives that is compared. */
const squash = (text: string) => text.replace(/[\s!-/:-@[-`{-~]+/g, '') || text.replace(/\s+/g, '');

/** A message that goes out from this page, and where the transcript shows it. Create it just before the send. */
export class SentMessage {
  /** It has been seen on the page, so its absence means something. */
  wasSeen = false;
  /** The composer's place: the transcript is above it, and a sidebar with the same title is not. */
  private readonly column: DOMRect;
  private readonly whole: string;
  private readonly tail: string;
  private readonly longest: string;
  private found: { node: Node; last: Text; data: string } | undefined;
  /** An earlier message with the same words, which must not pass for this one. */
  private readonly earlier: Text | undefined;
  private readonly blocksBefore: number;
  private readonly sentAt = performance.now();

  constructor(
    private readonly page: Page,
    readonly words: string,
    readonly hasBlock: boolean,
    private readonly composer: Element,
  ) {
    this.column = composer.getBoundingClientRect();
    // Renderers drop link targets, fence lines and tags.
    const shown = words.replace(/\]\([^)\s]*\)|^\s*(?:```|~~~).*$|^\s*\d+[.)] /gm, ' ');
    const pieces = shown.replace(/<\/?[a-z][^>]*>\s*$/i, '').match(/[^\s!-/:-@[-`{-~]+/g) ?? [squash(words)];
    this.whole = squash(shown);
    this.tail = pieces.at(-1)?.slice(-20) ?? '';
    this.longest = pieces.reduce((a, b) => (b.length > a.length ? b : a)).slice(0, 20);
    this.earlier = this.search()?.last;
    this.blocksBefore = hasBlock ? this.blocks().length : 0;
  }

  get isInPlace(): boolean {
    return !!this.found?.last.isConnected && this.found.last.data === this.found.data;
  }

  /** The node that holds the message's words. */
  find(): Node | undefined {
    if (!this.isInPlace) this.found = this.search() ?? this.newBlock();
    this.wasSeen ||= !!this.found;
    return this.found?.node;
  }

  private search(): SentMessage['found'] {
    for (const last of this.page.textsBackwards()) {
      if (last === this.earlier) break;
      const node = last.data.includes(this.tail) && this.messageAround(last);
      if (node && this.isInTranscript(last)) return { node, last, data: last.data };
    }
    return undefined;
  }

  private blocks(): Text[] {
    return [...this.page.textsBackwards()].filter(
      (text) => text.data.startsWith('BEGIN SIGIL') && this.isInTranscript(text),
    );
  }

  /** A bubble may cut a long message short, or draw a formula. Just after the send, one block more is proof enough. */
  private newBlock(): SentMessage['found'] {
    if (!this.hasBlock || this.wasSeen || performance.now() - this.sentAt > 10_000) return undefined;
    const [last, ...older] = this.blocks();
    if (!last || older.length !== this.blocksBefore) return undefined;
    const node = [...lineage(last)].slice(0, 3).find((element) => element.textContent?.includes('END SIGIL')) ?? last;
    return { node, last, data: last.data };
  }

  private isInTranscript(text: Text): boolean {
    // Composers that grow with their text keep a hidden copy of it.
    const isHidden = text.parentElement && getComputedStyle(text.parentElement).visibility !== 'visible';
    if (isHidden || isOutsideChat(text, this.composer) || editableAt(text)) return false;
    const { width, left, right } = boxOf(text);
    const slack = this.column.width / 8;
    return width > 0 && right > this.column.left - slack && left < this.column.right + slack;
  }

  private messageAround(last: Text): Node | undefined {
    let match: Node | undefined;
    for (const node of [last, ...lineage(last)]) {
      if (contains(node, this.composer)) break;
      const text = node.textContent ?? '';
      const blockEnd = text.lastIndexOf('END SIGIL');
      const shown = squash(blockEnd < 0 ? text : text.slice(blockEnd + 'END SIGIL'.length));
      if (this.resembles(shown)) match ??= node;
      if (match && (!this.hasBlock || blockEnd >= 0)) return match;
      if (shown.length > this.whole.length * 1.3 + 40 || blockEnd >= 0) return undefined;
    }
    return undefined;
  }

  private resembles(shown: string): boolean {
    const { whole, longest, tail } = this;
    if (shown === whole) return true;
    const ratio = shown.length / whole.length;
    return whole.length > 20 && ratio > 0.6 && ratio < 1.3 && shown.endsWith(tail) && shown.includes(longest);
  }
}
