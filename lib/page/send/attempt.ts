import type { Block } from '../../prompt/compose';
import type { Conversation } from '../../prompt/conversation-schema';
import { afterSend } from '../../prompt/delivered';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import { until } from '../dom/waiting';
import type { Plan } from '../planner';
import { SentMessage } from '../transcript/sent-message';
import { holdsBlock } from './write';

export const NO_BLOCK: Block = { text: '', tokens: 0 };

/** `changed`: the gesture did something else, such as a new line or a choice in the site's menu. */
export type Outcome = 'sent' | 'changed' | 'nothing';

/** One try at getting a draft out: what it carries, and how to tell what became of it. */
export class Attempt {
  readonly message: SentMessage;
  readonly wasBusy: boolean;
  private readonly conversation: Conversation;
  private draft: string;
  private isRecorded = false;

  /** This measures the page, so it comes before a write where it can: laying out a long block takes time. */
  constructor(
    private readonly chat: Chat,
    private target: Composer,
    readonly plan: Plan,
    readonly block: Block,
  ) {
    this.message = new SentMessage(chat.page, plan.words, block.text !== '', (chat.composers.main ?? target).element);
    this.wasBusy = chat.replies.watcher?.isRunning || target.showsStop();
    this.conversation = { ...chat.conversation.current, project: chat.library.project };
    this.draft = target.editor.read().text;
  }

  /** Call once the draft stands as it will be sent. */
  noteDraft(): void {
    this.draft = this.target.editor.read().text;
  }

  /** A site may rebuild its composer at any moment, and move the draft over. */
  get composer(): Composer | undefined {
    if (this.target.element.isConnected) return this.target;
    if (this.target.isEdit) return undefined;
    this.chat.composers.keepCurrent();
    this.target = this.chat.composers.main ?? this.target;
    return this.chat.composers.main;
  }

  get hasLeftComposer(): boolean {
    const editor = this.composer?.editor;
    if (!editor?.element.checkVisibility()) return true;
    if (this.block.text) return !holdsBlock(editor);
    // Not just "empty": the user may already be typing the next message.
    const [now, then] = [editor.read().text.trim(), this.draft.trim()];
    return now.length < then.length / 2 && !(now && then.startsWith(now));
  }

  async outcome(ms: number, isMoot?: () => boolean): Promise<Outcome> {
    const probe = (): Outcome | undefined => {
      if (isMoot?.()) return 'nothing';
      if (this.hasLeftComposer) return 'sent';
      const { target } = this;
      if (target.editor.read().text !== this.draft) return 'changed';
      // Some sites clear the composer only once their server has answered.
      const isUnderWay = target.element.matches(':disabled') || (!this.wasBusy && target.showsStop());
      return isUnderWay || (!target.isEdit && this.message.find()) ? 'sent' : undefined;
    };
    return (await until(probe, ms)) ?? 'nothing';
  }

  /** Notes in the conversation that the message went out. `whole` is false if it went without its block. */
  record(whole = true): boolean {
    const { conversation, library, planner, replies, sender } = this.chat;
    const before = !this.isRecorded && this.recordToUpdate();
    if (!before) return false;
    this.isRecorded = true;
    const { selection, mentions } = this.plan;
    const named = whole
      ? selection.parts.map(({ head }) => head).filter((head) => mentions.some(({ name }) => name === head.name))
      : [];
    const record = afterSend(before, whole ? selection : undefined, this.block.tokens);
    conversation.recordSend(
      { ...record, project: this.conversation.project },
      this.message,
      named.map(({ id }) => id),
    );
    library.markUsed(named);
    planner.values.clear();
    replies.expect(this.message);
    sender.sent.emit(this);
    return true;
  }

  /** A new chat can be given its URL before its first send is on record, and then looks like another conversation. */
  private recordToUpdate(): Conversation | undefined {
    const { current } = this.chat.conversation;
    if (current.id === this.conversation.id) return current;
    const isBothNew =
      !this.conversation.proven && !this.conversation.opened && !current.opened && current.sinceRules === 0;
    return isBothNew && this.message.find()
      ? { ...this.conversation, key: current.key, proven: current.proven }
      : undefined;
  }
}
