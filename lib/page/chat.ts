import { explain, t } from '../i18n/t';
import type { SiteView } from '../messages/page';
import type { Composer } from './composer/composer';
import { ComposerFinder } from './composer/finder';
import { SiteMenu } from './composer/site-menu';
import { ConversationTracker } from './conversation';
import { Emitter } from './dom/emitter';
import { Page } from './dom/page';
import { LibraryCopy } from './library-copy';
import { Planner } from './planner';
import { Sender } from './send/sender';
import { SiteKnowledge } from './site';
import { Replies } from './transcript/replies';
import { View } from './view';

/** The parts that the features of one chat page share, and the state that belongs to none of them. */
export class Chat {
  readonly view = new View();
  /** The library, the conversation or the site's settings changed. */
  readonly changed = new Emitter();
  /** A draft changed in a way that can matter to Sigil. Plain typing does not. */
  readonly draftChanged = new Emitter<Composer>();
  /** The user clicked something of the site's, which may have changed the model or the layout. */
  readonly clicked = new Emitter();
  readonly pickerWanted = new Emitter();
  /** The page now shows another conversation. */
  readonly switched = new Emitter();
  readonly page: Page;
  readonly site: SiteKnowledge;
  readonly composers: ComposerFinder;
  readonly conversation: ConversationTracker;
  readonly library: LibraryCopy;
  readonly siteMenu: SiteMenu;
  readonly planner: Planner;
  readonly sender: Sender;
  readonly replies: Replies;
  /** Reasons, beside changed entries, for the pill to ask for a look. Emit `changed` after altering it. */
  readonly attention = new Set<string>();
  /** The model's name as the page last showed it. */
  shownModel: string | null = null;

  constructor(
    siteView: SiteView,
    /** Ends everything that Sigil does on this page. */
    readonly signal: AbortSignal,
  ) {
    this.page = new Page(signal);
    this.site = new SiteKnowledge(siteView, this.page);
    this.composers = new ComposerFinder(this.page, this.site);
    this.conversation = new ConversationTracker(this.page, this.site);
    this.library = new LibraryCopy(() => this.conversation.current);
    this.siteMenu = new SiteMenu(this.page, this.site, signal);
    this.planner = new Planner(this);
    this.sender = new Sender(this);
    this.replies = new Replies(this);

    let { id } = this.conversation.current;
    this.conversation.changed.on(() => {
      const before = id;
      ({ id } = this.conversation.current);
      if (id !== before) this.switched.emit();
      this.catchUp();
      this.changed.emit();
    });
    this.conversation.failed.on((error) =>
      this.view.notify('record', { text: t('recordFailed', { reason: explain(error) }) }),
    );
    this.library.changed.on(() => this.changed.emit());
    this.composers.changed.on(() => this.revalidate());
    this.page.changed.on(() => {
      this.composers.keepCurrent();
      this.conversation.sync(false);
    });
  }

  get model(): string | null {
    return this.shownModel ?? this.conversation.current.model;
  }

  /** Looks at the page again, because the user is about to act on it. */
  sync(): void {
    this.conversation.sync(true);
    this.shownModel = this.site.modelOnPage();
  }

  /** Asks the worker whether anything changed. News can be lost, so this also runs as each draft begins. */
  revalidate(): void {
    if (!this.composers.main) return;
    this.shownModel = this.site.modelOnPage();
    // A failure here is reported by the send that needs the answer.
    Promise.all([this.conversation.load(), this.library.refresh()]).catch(() => {});
    this.changed.emit();
  }

  /** Fetches what is known to be out of date. A hidden tab waits until it is shown. */
  catchUp(): void {
    if (!this.library.isCurrent && !document.hidden && this.composers.main) this.library.refresh().catch(() => {});
  }

  report(topic: string, error: unknown): void {
    this.view.notify(topic, { text: explain(error), tone: 'problem' });
  }
}
