import { t } from '../../i18n/t';
import type { Block } from '../../prompt/compose';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import { settle, until } from '../dom/waiting';
import type { Plan } from '../planner';
import { Attempt } from './attempt';
import { excessOf } from './excess';
import { type Gesture, keyName, replay } from './gesture';
import { removeBlock, shows } from './write';

/** How long a site gets to show that it sent: when it should have, and when it probably did not. */
const ANSWER_MS = 1500;
const GLANCE_MS = 100;
/** How long a slow site may keep a sent draft in its composer. */
const LATE_MS = 10_000;

/** Replays a gesture on a draft that holds its block, and deals with every way in which that can fail to send. */
export class Delivery {
  /** The block is in the draft, and the user's next real gesture goes straight to the site. */
  private waiting: { attempt: Attempt; whole: boolean; afterReplay: boolean } | undefined;
  /** The draft as it stood after a replay that came to nothing. */
  private unanswered: { draft: string; madeNewLine: boolean } | undefined;
  /** Enter has made a new line here. A site's editor may do that in a list, and still send elsewhere. */
  private newLine: 'by site' | 'by browser' | undefined;

  constructor(private readonly chat: Chat) {
    chat.switched.on(() => {
      this.waiting = undefined;
    });
  }

  /** `whole` is false when the user chose to send without skills. */
  async deliver(composer: Composer, gesture: Gesture, attempt: Attempt, whole: boolean): Promise<void> {
    const { site } = this.chat;
    const { plan } = attempt;
    const replayWorks = site.record.learnt.replay;
    const isRetry = this.unanswered?.draft === plan.words;
    this.waiting = this.unanswered = undefined;
    attempt.noteDraft();
    const key = keyName(gesture);
    const isTaken = await replay(gesture, composer);
    const shouldSend = !attempt.wasBusy && (isTaken || (!!key && key === site.sendKey && !replayWorks));
    const outcome = await attempt.outcome(shouldSend && replayWorks !== false ? ANSWER_MS : GLANCE_MS);

    if (outcome === 'sent') {
      this.succeed(attempt, gesture, whole, true);
      // Until the site clears the draft, another Enter would send it twice.
      if (!attempt.hasLeftComposer) await this.chat.sender.heldKeys.until(() => attempt.hasLeftComposer, LATE_MS);
      return;
    }
    const isSure = gesture.type === 'key' || gesture.button.isSure;
    const isIgnored = outcome === 'nothing' && shouldSend && (isRetry || (isSure && !replayWorks));
    if (isIgnored) {
      this.wait(attempt, t(gesture.type === 'key' ? 'sendPressAgain' : 'sendClickAgain'), whole, true);
    } else {
      await removeBlock(attempt.composer?.editor ?? composer.editor, plan.words);
      await this.giveUsualEffect(composer, gesture, outcome === 'nothing' && !isTaken);
      if (key === 'enter' && !composer.isEdit && (outcome === 'changed' || !isTaken))
        this.newLine = isTaken ? 'by site' : 'by browser';
      if (outcome === 'nothing')
        this.unanswered = { draft: composer.editor.read().text, madeNewLine: key === 'enter' && !isTaken };
      if (outcome === 'nothing' && gesture.type === 'click' && !isTaken) this.tell(t('sendButtonDisabled'));
    }
    if (outcome === 'nothing' && !attempt.wasBusy) void this.noticeLateSend(attempt, gesture, whole);
  }

  leaveToUser(composer: Composer, plan: Plan, block: Block, text: string): void {
    this.wait(new Attempt(this.chat, composer, plan, block), text, true, false);
  }

  /** True while the draft still starts with the waiting block, and mentions nothing that the block lacks. */
  awaitsUser(composer: Composer, { mentions, held }: Plan): boolean {
    const { attempt, whole } = this.waiting ?? {};
    if (attempt?.composer !== composer) return false;
    if (!whole) return composer.editor.read().text === attempt.plan.words;
    const known = new Set(
      [
        ...attempt.plan.mentions,
        ...attempt.plan.selection.parts.map(({ head, path }) => ({ name: head.name, path })),
      ].map(({ name, path }) => `${name}/${path}`),
    );
    const isIntact = held === attempt.block.text.length || !!composer.editor.read().partial;
    return isIntact && mentions.every(({ name, path }) => known.has(`${name}/${path}`));
  }

  /** Follows a real gesture on a waiting block. False if none is waiting. */
  passRealGesture(composer: Composer, gesture: Gesture): boolean {
    const { waiting } = this;
    const plan = waiting && this.chat.planner.plan(composer);
    if (!waiting || !plan || !this.awaitsUser(composer, plan)) return false;
    // A new object ends the watch for a late replay, which would take this send for its own.
    this.waiting = { ...waiting };
    const attempt = new Attempt(
      this.chat,
      composer,
      { ...waiting.attempt.plan, words: plan.words },
      waiting.attempt.block,
    );
    void this.follow(attempt).then(async (outcome) => {
      if (outcome === 'sent')
        this.succeed(
          attempt,
          gesture,
          waiting.whole,
          waiting.afterReplay ? !!this.chat.site.record.learnt.replay : undefined,
        );
      else if (outcome === 'changed' && waiting.afterReplay) await this.withdraw(composer, plan);
    });
    return true;
  }

  /**
   * An untaken Enter means a site where Enter makes a new line, or one that ignores synthetic keys. A second Enter
   * tells them apart: where the write is synchronous, the block goes in and the real key goes through.
   */
  passSecondEnter(composer: Composer, gesture: Gesture): boolean {
    const { planner, site } = this.chat;
    const { editor } = composer;
    const [caret = 0] = editor.selection() ?? [];
    const { draft, madeNewLine } = this.unanswered ?? {};
    if (!madeNewLine || keyName(gesture) !== 'enter' || draft !== editor.read().text) return false;
    const block = planner.isCurrent && editor.writesAtOnce && planner.block(planner.plan(composer));
    if (!block || draft[caret - 1] !== '\n' || excessOf(block, draft, site)) return false;
    this.unanswered = undefined;
    editor.select(caret - 1, caret);
    editor.type('');
    const plan = planner.plan(composer);
    void editor.writes[0]?.prepend(editor, block.text);
    if (!shows(editor, block.text + plan.words)) return false;
    editor.select(block.text.length + caret - 1);
    const attempt = new Attempt(this.chat, composer, plan, block);
    void this.follow(attempt).then(async (outcome) => {
      if (outcome === 'sent') return this.succeed(attempt, gesture, true, false);
      // Read again after the cut, since the user may be typing on.
      await this.withdraw(composer, plan);
      const [now = caret] = editor.selection() ?? [];
      editor.select(caret - 1);
      editor.newline();
      editor.select(now + 1);
      if (outcome === 'changed' && !composer.isEdit) site.learn({ sendKey: 'mod-enter' });
    });
    return true;
  }

  async withdraw(composer: Composer, plan: Plan, reason?: string): Promise<void> {
    this.waiting = undefined;
    this.chat.view.dismiss('send');
    await removeBlock(composer.editor, plan.words);
    if (reason) this.tell(`${t('sendHeld')} ${reason}`);
  }

  private async follow(attempt: Attempt) {
    const { conversation } = this.chat;
    conversation.isHeld = true;
    return attempt.outcome(ANSWER_MS).finally(() => {
      conversation.isHeld = false;
    });
  }

  private async giveUsualEffect({ editor }: Composer, gesture: Gesture, isOwed: boolean): Promise<void> {
    if (!isOwed || keyName(gesture) !== 'enter') return;
    editor.newline();
    await settle();
    const { replay: works } = this.chat.site.record.learnt;
    if (works === undefined && !this.newLine) this.chat.view.notify('send', { text: t('sendMadeNewLine') });
  }

  /** A slow site may show only after seconds that the replay did send. */
  private async noticeLateSend(attempt: Attempt, gesture: Gesture, whole: boolean): Promise<void> {
    const open = this.waiting ?? this.unanswered;
    const isOver = () => open !== (this.waiting ?? this.unanswered);
    await until(() => isOver() || attempt.message.find(), LATE_MS);
    if (!isOver() && attempt.message.find()) this.succeed(attempt, gesture, whole, true);
  }

  private wait(attempt: Attempt, text: string, whole: boolean, afterReplay: boolean): void {
    const { composer, plan } = attempt;
    this.waiting = { attempt, whole, afterReplay };
    const cancel = { label: t('cancel'), run: () => composer && void this.withdraw(composer, plan) };
    this.chat.view.notify('send', { text, actions: [cancel] });
  }

  private succeed(attempt: Attempt, gesture: Gesture, whole: boolean, replayWorks: boolean | undefined): void {
    const { site, view } = this.chat;
    const key = attempt.composer?.isEdit === false ? keyName(gesture) : undefined;
    // Many sites send on both keys, so Ctrl+Enter proves nothing until Enter has been seen to make a new line.
    const isTelling =
      key === 'enter' || (key === 'mod-enter' && (this.newLine === 'by browser' || (this.newLine && !site.sendKey)));
    site.learn({ ...(replayWorks !== undefined && { replay: replayWorks }), ...(isTelling && { sendKey: key }) });
    this.waiting = this.unanswered = undefined;
    view.dismiss('send');
    attempt.record(whole);
  }

  private tell(text: string): void {
    this.chat.view.notify('send', { text, tone: 'problem' });
  }
}
