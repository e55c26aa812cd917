import { t } from '../../i18n/t';
import { ask } from '../../messages/ask';
import { MOST_CHARACTERS } from '../../prompt/commands/documents';
import type { Seed } from '../../prompt/commands/errand';
import type { Chat } from '../chat';
import { until } from '../dom/waiting';
import type { FinishedReply } from '../transcript/reply-watcher';
import { changeConversation, write } from './act';
import { isRequest } from './documents';
import { markdownOf } from './reply-markdown';

const LOAD_MS = 10_000;
const SEND_MS = 3000;
const SIGN_OF_LIFE_MS = 5000;

const report = (state: 'waiting' | 'held' | 'asks') => ask('task.report', { state }).catch(() => {});

/** What this tab was opened for: to continue another chat, or to run a task that the user has confirmed. */
export class Task {
  /** The conversation in which a delegated task has yet to be answered. */
  private delegatedIn: string | undefined;
  private isSent = false;

  constructor(private readonly chat: Chat) {}

  async take(): Promise<void> {
    const { chat } = this;
    const task = await ask('task.take', {});
    if (!task) return;
    const { seed, draft, isDelegated } = task;
    // An app that is still starting throws away what is typed into it.
    await until(() => document.readyState === 'complete' && chat.composers.main, LOAD_MS);
    await chat.conversation.load();
    if (!this.isFresh() || (isDelegated && !chat.composers.main?.isEmpty)) {
      chat.view.notify('task', { text: t('taskNotFresh'), tone: 'problem' });
      return isDelegated ? report('held') : undefined;
    }
    await this.plant(seed, isDelegated);
    this.follow(seed, draft, isDelegated);
    const composer = chat.composers.main;
    const isFilled = !!composer && (!composer.isEmpty ? !isDelegated : await write(chat, composer, draft));
    if (!isDelegated) return chat.view.notify('task', { text: t('taskContinues'), actions: [] });
    if (composer && isFilled && (await this.isIsolated(seed))) await chat.sender.send(composer);
    if (!(await until(() => this.isSent, SEND_MS))) await report('held');
  }

  /** Whether the reply belonged to a delegated task. */
  async answer(reply: FinishedReply): Promise<boolean> {
    if (this.delegatedIn !== this.chat.conversation.current.id) return false;
    if (isRequest(reply)) {
      await report('asks');
      return true;
    }
    const whole = markdownOf(reply);
    const cut = `\n\n${t('taskAnswerCut')}`;
    const answer = whole.length > MOST_CHARACTERS ? whole.slice(0, MOST_CHARACTERS - cut.length) + cut : whole;
    await ask('task.report', { state: 'answered', answer });
    this.delegatedIn = undefined;
    // From here on it is the user's own chat.
    await changeConversation(this.chat, { only: null });
    return true;
  }

  /** Some sites open the last conversation at the address of a new one. */
  private isFresh(): boolean {
    const { conversation, page, site } = this.chat;
    const { opened, size } = conversation.current;
    return !opened && size === 0 && !page.shown(site.hints('user'));
  }

  private async plant(seed: Seed, isDelegated: boolean): Promise<void> {
    if (isDelegated) this.delegatedIn = this.chat.conversation.current.id;
    await changeConversation(this.chat, seed);
  }

  /** Had the record not been saved, the worker would offer this chat the whole library. */
  private async isIsolated({ only }: Seed): Promise<boolean> {
    const { library, model } = this.chat;
    if (!library.isCurrent) await library.refresh();
    return [...library.visible(model).values()].every(({ head }) => only?.includes(head.id));
  }

  private follow(seed: Seed, draft: string, isDelegated: boolean): void {
    const { chat } = this;
    let heardAt = 0;
    chat.sender.sent.on(() => {
      if (this.isSent && !this.delegatedIn) return;
      this.isSent = true;
      chat.view.dismiss('task');
      void report('waiting');
    });
    chat.page.changed.on(() => {
      const isAwaited =
        this.isSent && this.delegatedIn === chat.conversation.current.id && chat.replies.watcher?.isAwaited;
      if (!isAwaited || performance.now() - heardAt < SIGN_OF_LIFE_MS) return;
      heardAt = performance.now();
      void report('waiting');
    });
    // A site may give a new chat another address before its first message, which starts a new record.
    chat.switched.on(() => {
      if (this.isSent) return;
      const holdsDraft = chat.composers.main?.editor.read().text.trim() === draft.trim();
      if (holdsDraft && this.isFresh()) this.plant(seed, isDelegated).catch((error) => chat.report('task', error));
      else chat.view.dismiss('task');
    });
  }
}
