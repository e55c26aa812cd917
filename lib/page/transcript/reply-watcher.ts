import { estimateTokens } from '../../prompt/estimate';
import type { Chat } from '../chat';
import { follows, lineage } from '../dom/tree';
import { type Reply, readReply } from './reply-text';
import type { SentMessage } from './sent-message';

const TICK_MS = 350;
/** How long the text must stand still: after the site has shown the end, with no sign either way, and against a weak sign. */
const QUIET_MS = { ended: 300, unknown: 2000, doubtful: 15_000 };
/** A stop button that never goes away must not keep a timer alive for ever. */
const GIVE_UP_MS = 600_000;

interface Turn {
  message: SentMessage;
  conversation: string;
  text: string;
  changedAt: number;
  /** How the composer's controls looked while the reply ran, if that differed from idle. */
  runningLook?: string;
  /** The site has shown a reply running since the last one was reported. */
  sawRunning: boolean;
  reported?: string;
  /** What has been acted on, so that each request is answered once. */
  handled: Set<string>;
}

export interface FinishedReply extends Reply {
  /** True the first time that it is asked about `key` for this reply. */
  isNew(key: string): boolean;
}

function isScrolledAway(node: Node): boolean {
  return [...lineage(node)].some(
    (element) =>
      element.scrollHeight - element.scrollTop - element.clientHeight > 3 * innerHeight &&
      /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
}

/** Reports the reply to the last message sent from this page, once it has ended. Older turns are never read. */
export class ReplyWatcher {
  private turn: Turn | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly chat: Chat) {
    chat.page.changed.on(() => this.schedule());
    chat.signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  get isRunning(): boolean {
    return !!this.turn?.sawRunning && this.timer !== undefined && this.sign(this.turn) === 'running';
  }

  get isAwaited(): boolean {
    return !!this.turn && this.turn.reported === undefined && this.timer !== undefined;
  }

  get hasRead(): boolean {
    return this.turn?.reported !== undefined;
  }

  get hasLostMessage(): boolean {
    return !!this.turn && !this.turn.message.wasSeen && !this.turn.message.find();
  }

  expect(message: SentMessage, conversation: string): void {
    this.turn = {
      message,
      conversation,
      text: '',
      changedAt: performance.now(),
      sawRunning: false,
      handled: new Set(),
    };
    this.sign(this.turn);
    this.schedule();
  }

  private schedule(): void {
    if (!this.turn) return;
    this.timer ??= setTimeout(() => {
      this.chat.page.isStreaming = false;
      const again = !!this.turn && this.check(this.turn);
      this.timer = undefined;
      if (again) this.schedule();
    }, TICK_MS);
  }

  /** What the composer's controls say of the reply. */
  private sign(turn: Turn): 'running' | 'ended' | 'doubtful' | 'unknown' {
    const composer = this.chat.composers.main;
    if (composer?.showsStop()) {
      turn.sawRunning = true;
      return 'running';
    }
    if (!composer?.isEmpty) return 'unknown';
    const look = composer.looks().join();
    const idle = composer.idleLooks?.join();
    // A spinner may turn into a square as the text begins. Later, a new look is the end, in a changed layout.
    if (
      idle !== undefined &&
      look !== idle &&
      turn.reported === undefined &&
      (!turn.sawRunning || (turn.runningLook && !turn.text))
    ) {
      turn.runningLook = look;
      turn.sawRunning = true;
    }
    // A control that changed for good, with the layout, looks the same as one that says "running".
    if (look === turn.runningLook) return 'doubtful';
    return turn.sawRunning ? 'ended' : 'unknown';
  }

  /** Returns whether to look again without waiting for the page to change. */
  private check(turn: Turn): boolean {
    const { page, site, composers, conversation } = this.chat;
    const still = performance.now() - turn.changedAt;
    // A tick can come before the batch that would show a switch to another chat.
    conversation.sync(false);
    if (conversation.current.id !== turn.conversation) return false;
    const sign = this.sign(turn);
    const hasDoneMark = site.hints('done').length > 0;
    // Reading a long reply on every tick would slow its streaming down.
    if (sign === 'running' && !(hasDoneMark && this.isMarkedDone())) {
      // Until the user's own message has been drawn and folded, the page must be followed closely.
      page.isStreaming = turn.message.isInPlace && still < GIVE_UP_MS;
      return still < GIVE_UP_MS;
    }

    const wasInPlace = turn.message.isInPlace;
    const message = turn.message.find();
    // In a virtual list, a match far above the end is an older message with the same words.
    if (!message || (!wasInPlace && turn.text !== '' && isScrolledAway(message))) return false;
    const reply = readReply(page, (name) => site.hints(name), message, composers.main?.element);
    if (reply.text !== turn.text) {
      turn.text = reply.text;
      turn.changedAt = performance.now();
      return true;
    }
    if (!reply.text || reply.text === turn.reported) return false;
    const isMarked = reply.isHinted && hasDoneMark ? this.isMarkedDone() : undefined;
    const verdict = isMarked ? 'ended' : isMarked === false || sign === 'running' ? 'doubtful' : sign;
    if (still < QUIET_MS[verdict]) return true;
    this.report(turn, reply);
    return false;
  }

  /** The user's own turns have such marks too, so only one in or after the last reply counts. */
  private isMarkedDone(): boolean {
    const { page, site } = this.chat;
    const [reply, mark] = [page.all(site.hints('assistant')).at(-1), page.all(site.hints('done')).at(-1)];
    const message = this.turn?.message.find();
    return !!reply && !!mark && !!message && follows(message, reply) && (mark === reply || follows(reply, mark));
  }

  private report(turn: Turn, reply: Reply): void {
    const grew = reply.text.startsWith(turn.reported ?? '');
    // Other text with no run before it is an earlier version of the reply, or a list that scrolled.
    if (!grew && !turn.sawRunning) return;
    if (!grew) turn.handled.clear();
    const added =
      turn.reported === undefined ? turn.message.words + reply.text : reply.text.slice(grew ? turn.reported.length : 0);
    Object.assign(turn, { reported: reply.text, sawRunning: false, runningLook: undefined });
    const { conversation } = this.chat;
    void conversation.update({ size: conversation.current.size + estimateTokens(added) });
    this.chat.replies.finished.emit({ ...reply, isNew: (key) => !turn.handled.has(key) && !!turn.handled.add(key) });
  }
}
