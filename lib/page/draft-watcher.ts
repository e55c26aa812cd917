import { isTriggerIn } from '../prompt/mentions';
import type { Chat } from './chat';
import type { Composer } from './composer/composer';

/** Follows the draft in the composer that is in use. While the user types plain text it does not even look. */
export class DraftWatcher {
  active: Composer | undefined;
  private mattered = false;
  private isNewDraft = true;
  private looking: AbortController | undefined;

  constructor(private readonly chat: Chat) {
    chat.signal.addEventListener('abort', () => this.rest());
    chat.composers.changed.on(() => this.follow(chat.composers.main));
    chat.sender.toggled.on(() => (chat.sender.isBusy ? this.rest() : this.look()));
    for (const event of [chat.sender.sent, chat.clicked, chat.switched, chat.replies.finished, chat.pickerWanted]) {
      event.on(() => {
        this.isNewDraft = true;
        this.look();
      });
    }
  }

  get isResting(): boolean {
    return !this.looking && !this.isNewDraft;
  }

  follow(composer: Composer | undefined): void {
    if (!composer || composer === this.active) return;
    this.active = composer;
    this.isNewDraft = true;
    this.rest();
    this.look();
  }

  /** `typed` is the text of a plain keystroke. The first of a draft is the moment to wake the worker. */
  beforeChange(composer: Composer | undefined, typed?: string | null): void {
    if (!composer) return;
    const { chat } = this;
    this.follow(composer);
    // It stays set for the whole draft, since Slate may draw a trigger only after several more keys.
    if (this.isNewDraft) this.mattered = false;
    this.mattered ||= isTriggerIn((typed ?? '') + composer.editor.peek(), chat.site.settings.triggers);
    if (typed && !this.mattered) this.rest();
    else this.look();
    if (!this.isNewDraft) return;
    this.isNewDraft = false;
    const isIdle =
      composer.isEmpty && !chat.replies.watcher?.isAwaited && !(composer.idleLooks && composer.showsStop());
    if (isIdle) composer.idleLooks = composer.looks();
    chat.conversation.sync(true);
    chat.revalidate();
    chat.replies.prepare();
    this.changed();
  }

  private rest(): void {
    this.looking?.abort();
    this.looking = undefined;
  }

  private look(): void {
    const element = this.active?.element;
    if (this.looking || !element) return;
    this.looking = new AbortController();
    const { signal } = this.looking;
    const changed = () => this.changed();
    if (!element.isContentEditable) {
      element.addEventListener('input', changed, { signal });
      return;
    }
    // Lexical and Slate change their text with no `input` event.
    const observer = new MutationObserver(changed);
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  private changed(): void {
    const { active, chat } = this;
    if (!active || chat.sender.isBusy) return;
    const text = active.editor.peek();
    const matters = isTriggerIn(text, chat.site.settings.triggers) || text.startsWith('BEGIN SIGIL');
    this.mattered ||= matters;
    if (this.mattered) chat.draftChanged.emit(active);
  }
}
