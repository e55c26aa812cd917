import { isTriggerIn } from '../prompt/mentions';
import type { Chat } from './chat';
import type { Composer } from './composer/composer';

const isBlank = (text: string) => text === '' || /^[\s\ufeff]*$/.test(text);

/** Follows the draft in the composer that is in use, and stays silent while it holds nothing of Sigil's. */
export class DraftWatcher {
  active: Composer | undefined;
  private mattered = false;
  private isNewDraft = true;
  // Lexical and Slate change their text with no `input` event.
  private readonly observer = new MutationObserver(() => this.changed(this.active));

  constructor(private readonly chat: Chat) {
    chat.signal.addEventListener('abort', () => this.observer.disconnect());
    chat.composers.changed.on(() => this.follow(chat.composers.main));
    const expectNewDraft = () => {
      this.isNewDraft = true;
    };
    chat.sender.sent.on(expectNewDraft);
    chat.clicked.on(expectNewDraft);
  }

  follow(composer: Composer | undefined): void {
    if (!composer || composer === this.active) return;
    this.active = composer;
    this.isNewDraft = true;
    this.observer.disconnect();
    if (composer.element.isContentEditable) {
      this.observer.observe(composer.element, { childList: true, characterData: true, subtree: true });
    }
  }

  /** The first key of a draft is the moment to wake the worker, and to learn how the controls look when idle. */
  beforeChange(composer: Composer | undefined): void {
    if (!composer || !this.isNewDraft) return;
    const { chat } = this;
    this.isNewDraft = false;
    if (composer.isEmpty && !chat.replies.watcher?.isAwaited && !composer.showsStop())
      composer.idleLooks = composer.looks();
    chat.conversation.sync(true);
    chat.revalidate();
    chat.replies.prepare();
  }

  changed(composer: Composer | undefined): void {
    if (!composer || this.chat.sender.isBusy) return;
    const text = composer.editor.peek();
    const matters = isTriggerIn(text, this.chat.site.settings.triggers) || text.startsWith('BEGIN SIGIL');
    if (isBlank(text)) this.isNewDraft = true;
    if (matters || this.mattered) this.chat.draftChanged.emit(composer);
    this.mattered = matters;
  }
}
