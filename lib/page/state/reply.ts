import { signal } from '@preact/signals';
import type { Turn } from '../../prompt/conversation-schema';
import { estimateTokens } from '../../prompt/estimate';
import { type Request, requestsIn } from '../../prompt/requests';
import { firstLostTurn } from '../../session/ledger';
import { awaitReply, type Controls, onReplyLook, type ReplyState } from '../../session/reply';
import type { ComposerFinder } from '../composer/finder';
import type { SiteHints } from '../dom/hints';
import { onChange } from '../dom/on-change';
import type { Page } from '../dom/page';
import { follows, isScrolledAway } from '../dom/tree';
import { errorsOn, isMarkedAsError, type Reply, readReply } from '../transcript/reply-text';
import { SentMessage, type Transcript } from '../transcript/sent-message';
import type { ConversationState } from './conversation';

const TICK_MS = 350;

export interface FinishedReply extends Reply {
  requests: Request[];
  /** The same for each reading of one reply, and another once it is generated anew. */
  id: string;
  /** It was there before this page followed it, so what it asks for is only offered. */
  isRestored: boolean;
  /** It reads like the site's refusal. */
  isError: boolean;
}

interface Watched {
  conversation: string;
  turn: string;
  message: SentMessage;
  /** `other-tab`: this page has no reason to draw it. */
  origin: 'this-page' | 'record' | 'other-tab';
  state: ReplyState;
  /** The errors that the page showed before, or that the reply has outlived. */
  oldErrors: Element[];
  /** The run of the reply that was drawn with its message at the user's last click. */
  runAtClick?: number;
}

interface Needs {
  page: Page;
  site: SiteHints;
  composers: ComposerFinder;
  conversation: ConversationState;
  lifetime: AbortSignal;
}

/** Follows the last turn of the ledger: whether it is answered, whether it still stands, and its newest reply. */
export class Replies {
  /** Set once a reply has ended. Undefined again when another takes its place. */
  readonly newest = signal<FinishedReply | undefined>(undefined);
  readonly transcript: Transcript;
  private watched: Watched | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly needs: Needs) {
    const { page, site, composers, conversation, lifetime } = needs;
    this.transcript = { page, site, composer: () => composers.main?.element };
    onChange([conversation.record], () => this.followLastTurn(), lifetime);
    onChange([page.changes], () => this.schedule(), lifetime);
    lifetime.addEventListener('abort', () => clearTimeout(this.timer));
  }

  get isRunning(): boolean {
    return this.watched?.state.runningSince !== undefined && !!this.needs.composers.main?.showsStop();
  }

  get isAwaited(): boolean {
    return this.watched?.origin === 'this-page' && this.watched.state.ended === undefined && this.timer !== undefined;
  }

  /** How far the last message from this page has been followed. */
  get progress(): 'none' | 'unseen' | 'seen' | 'read' {
    const { origin, state, message } = this.watched ?? {};
    if (state?.ended !== undefined) return 'read';
    if (origin !== 'this-page') return 'none';
    return message?.wasSeen || message?.find() ? 'seen' : 'unseen';
  }

  /** Call before a click takes effect: it may show another branch, or leave the chat. */
  noteClick(): void {
    const { watched } = this;
    if (!watched || this.needs.composers.isEditing) return;
    if (!this.lastTurn?.isAnswered) this.look(watched);
    if (watched.message.isInPlace) watched.runAtClick = watched.state.run;
  }

  /** Brings the ledger up to date with the page, because the user is about to send. */
  catchUp(): void {
    const { watched } = this;
    if (!watched || this.needs.composers.isEditing) return;
    if (this.look(watched)) this.schedule();
    const lost = this.lostTurn(watched);
    if (lost) void this.needs.conversation.apply({ type: 'cut', turn: lost.id });
  }

  private get lastTurn(): Turn | undefined {
    return this.needs.conversation.current.turns.at(-1);
  }

  private recorded({ words, block }: Turn): SentMessage | undefined {
    return words && SentMessage.recorded(this.transcript, words, block ? 'block' : 'nothing');
  }

  private followLastTurn(): void {
    const { conversation, page } = this.needs;
    const { id, turns } = conversation.current;
    const [turn, before] = [turns.at(-1), this.watched];
    if (turn?.id === before?.turn) return;
    const sent = conversation.sent.peek();
    const isOwn = !!turn && sent?.turn.id === turn.id && !turn.isAnswered;
    const message = isOwn ? sent.message : turn && this.recorded(turn);
    const isAppended = before?.conversation === id && turns.some((other) => other.id === before.turn);
    const origin = isOwn ? 'this-page' : isAppended ? 'other-tab' : 'record';
    const state = awaitReply(performance.now());
    this.watched = turn &&
      message && { conversation: id, turn: turn.id, message, origin, state, oldErrors: errorsOn(page) };
    this.newest.value = undefined;
    if (isOwn) message?.find();
    this.schedule();
  }

  private schedule(): void {
    const { watched } = this;
    if (!watched) return;
    // A virtual list may drop the message at any moment, so its place is noted early.
    if (watched.origin === 'this-page' && !watched.message.wasSeen) watched.message.find();
    this.timer ??= setTimeout(() => {
      // A tick can come before the batch that would show a switch to another chat.
      this.needs.conversation.look();
      const isPending = !!this.watched && this.look(this.watched);
      this.timer = undefined;
      if (isPending) this.schedule();
    }, TICK_MS);
  }

  /** Returns whether to look again without waiting for the page to change. */
  private look(watched: Watched): boolean {
    const { page, site, composers } = this.needs;
    const before = watched.state;
    let reply: Reply | undefined;
    const { state, isPending, isStreaming } = onReplyLook(before, {
      now: performance.now(),
      controls: this.controls(),
      isMarkedDone: () => this.isMarkedDone(watched.message),
      read: () => {
        const place = watched.message.replyPlace();
        // A tall last row may be the reply to an earlier message, if this one was refused before the page loaded.
        if (!place || ('row' in place && watched.origin !== 'this-page' && !this.lastTurn?.isAnswered))
          return undefined;
        reply = readReply(page, site, place, composers.main?.element);
        const hasNewError =
          reply.text.length < 60 &&
          before.phase !== 'ended' &&
          errorsOn(page).some((error) => !watched.oldErrors.includes(error));
        return { text: reply.text, isError: hasNewError || isMarkedAsError(reply) };
      },
    });
    watched.state = state;
    // Until the user's own message has been drawn and folded, the page must be followed closely.
    page.isStreaming = !!isStreaming && isPending && watched.message.wasSeen;
    this.report(watched, before, reply);
    return isPending;
  }

  private report({ turn, state, origin }: Watched, before: ReplyState, reply: Reply | undefined): void {
    const { conversation } = this.needs;
    const { isAnswered, replyTokens = 0 } = this.lastTurn ?? {};
    const hasEnded = !!reply && state.ended !== undefined && state.ended !== before.ended;
    const tokens = hasEnded ? estimateTokens(state.text) : replyTokens;
    if (state.phase === 'refused') {
      if (isAnswered) void conversation.apply({ type: 'withdrawn', turn });
    } else if (state.phase !== 'awaited' && (!isAnswered || tokens !== replyTokens)) {
      void conversation.apply({ type: 'answered', turn, replyTokens: tokens });
    }
    if (state.run !== before.run) this.newest.value = undefined;
    if (!reply || !hasEnded) return;
    this.newest.value = {
      ...reply,
      requests: requestsIn(reply.text),
      id: `${turn} ${state.run}`,
      isRestored: origin !== 'this-page' && state.run === 0,
      isError: state.phase === 'refused',
    };
  }

  private lostTurn({ message, origin, state, runAtClick }: Watched): Turn | undefined {
    const wentAtClick = runAtClick === state.run;
    const isExpected = message.wasSeen || origin === 'record';
    if (!this.lastTurn?.isAnswered || !isExpected || (wentAtClick ? message.find() : message.replyPlace()))
      return undefined;
    const box = this.needs.composers.main?.frame();
    const above = box && document.elementFromPoint(box.x + box.width / 2, box.top / 2);
    if (above && isScrolledAway(above)) return undefined;
    const isShown = (turn: Turn) => turn !== this.lastTurn && !!this.recorded(turn)?.find();
    return firstLostTurn(this.needs.conversation.current.turns, isShown, wentAtClick ? 'went-at-click' : 'not-drawn');
  }

  private controls(): Controls {
    const composer = this.needs.composers.main;
    const showsStop = !!composer?.showsStop();
    if (showsStop || !composer?.isEmpty) return { showsStop };
    return { showsStop, look: composer.looks().join(), idleLook: composer.idleLooks?.join() };
  }

  /** The user's own turns have such marks too, so only one in or after the last reply counts. */
  private isMarkedDone(message: SentMessage): boolean | undefined {
    const { page, site } = this.needs;
    const reply = site.hints('done').length > 0 ? page.all(site.hints('assistant')).at(-1) : undefined;
    const place = reply && message.replyPlace();
    if (!reply || !place || ('after' in place && !follows(place.after, reply))) return undefined;
    const mark = page.all(site.hints('done')).at(-1);
    return !!mark && (mark === reply || follows(reply, mark));
  }
}
