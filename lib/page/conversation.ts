import { ask } from '../messages/ask';
import { newConversation } from '../prompt/conversation';
import type { Conversation } from '../prompt/conversation-schema';
import { conversationKey, type UrlKey } from '../sites/conversation-key';
import { Emitter } from './dom/emitter';
import type { Page } from './dom/page';
import type { SiteKnowledge } from './site';
import { glimpseOf } from './transcript/glimpse';
import type { SentMessage } from './transcript/sent-message';

/** A URL that changes this soon after a click elsewhere is probably another chat, and not this one's new address. */
const NAVIGATION_MS = 1500;

interface Tracked {
  record: Conversation;
  /** The message whose presence shows that the page still holds this conversation. */
  witness?: SentMessage;
  /** It began in this page, so it may still be given an address, or a temporary one first. */
  isNewborn?: boolean;
  /** The user has clicked something since its last message, and so may have opened another chat. */
  sawClick?: boolean;
  /** Where the witness stood before that click. */
  node?: Node;
  /** How it read before that click. If it reads so again under the same address, the click opened no other chat. */
  glimpse?: string;
}

// `crypto.randomUUID` is missing on plain HTTP.
const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join('');

const blank = (url: UrlKey | null): Tracked => ({ record: newConversation(newId(), url ?? {}) });

/** The reply watcher looks for the witness too, and may have found its words in another chat since the click. */
const isUnmoved = ({ witness, node }: Tracked) => !!witness?.isInPlace && (!node || witness.find() === node);

/** Knows which conversation the page shows. When unsure it starts a new record, which only means delivering again. */
export class ConversationTracker {
  readonly changed = new Emitter();
  readonly failed = new Emitter<unknown>();
  /** Set while a send is in hand: the URL may change before that send is on record. */
  isHeld = false;
  private tracked = blank(null);
  /** A conversation that left the page or lost its address, and comes back if its message does. */
  private departed: (Tracked & { byUser: boolean }) | undefined;
  private href = '';
  private key: string | null = null;
  private isLoaded = true;
  private loading: Promise<void> | undefined;
  private lastNavigation = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly page: Page,
    private readonly site: SiteKnowledge,
  ) {}

  get current(): Conversation {
    return this.tracked.record;
  }

  get isCurrent(): boolean {
    return this.isLoaded && this.href === location.href;
  }

  noteNavigation(): void {
    const { tracked } = this;
    const { key, proven, opened } = tracked.record;
    this.lastNavigation = performance.now();
    // The click has not yet taken effect, so this is the last sure sight of the chat.
    if (tracked.sawClick && !isUnmoved(tracked)) return;
    tracked.sawClick = true;
    tracked.node = tracked.witness?.find();
    tracked.glimpse = key && opened && !proven ? glimpseOf(this.page) : undefined;
  }

  /** `acting` means that the user is typing or sending, so the page has settled and what it shows can be believed. */
  sync(acting: boolean): void {
    if (this.isHeld) return;
    const before = this.tracked;
    if (this.href !== location.href) this.follow();
    else if (this.isLoaded && this.hasEnded(acting)) this.leave(conversationKey(this.href, this.site.profile));
    if (this.isLoaded) this.reclaim(acting);
    if (this.tracked !== before) this.changed.emit();
  }

  /** Reads the stored record, which another tab may have changed. */
  load(): Promise<void> {
    const { tracked, key } = this;
    const { record } = tracked;
    if (key === null) return Promise.resolve();
    this.loading ??= ask('page.conversation', { key })
      .finally(() => {
        this.loading = undefined;
      })
      .then((stored) => {
        if (this.key !== key) return this.load();
        const untouched = this.tracked === tracked && tracked.record === record;
        if (stored && untouched && (!this.isLoaded || stored.id === record.id)) {
          tracked.record = stored;
          this.departed = undefined;
        }
        this.isLoaded = true;
        this.sync(false);
        this.changed.emit();
      });
    return this.loading;
  }

  update(fields: Partial<Conversation>, used: string[] = []): Promise<void> {
    this.tracked.record = { ...this.current, ...fields };
    this.departed = undefined;
    this.changed.emit();
    const url = this.href.slice(0, 10_000);
    const { tracked } = this;
    const save = () => ask('page.saveConversation', { url, conversation: tracked.record, used });
    // A worker that was stopped with the first in flight takes the second.
    return save()
      .catch(save)
      .catch((error) => this.failed.emit(error));
  }

  recordSend(record: Conversation, message: SentMessage, used: string[]): void {
    const { tracked } = this;
    tracked.isNewborn ??= !tracked.record.proven && !tracked.record.opened;
    if (message.hasBlock || !tracked.witness?.hasBlock) tracked.witness = message;
    tracked.sawClick = false;
    this.lastNavigation = Number.NEGATIVE_INFINITY;
    void this.update(record, used);
  }

  private follow(): void {
    const url = conversationKey(location.href, this.site.profile);
    const isOtherPage = this.href.split('?')[0] !== location.href.split('?')[0];
    this.href = location.href;
    if ((url?.key ?? null) === this.key && (url || !isOtherPage || this.tracked.witness)) return;
    this.key = url?.key ?? null;
    this.leave(url);
    this.isLoaded = !url;
    this.load().catch(() => {});
  }

  private leave(url: UrlKey | null): void {
    const byUser = performance.now() - this.lastNavigation < NAVIGATION_MS;
    const { witness, isNewborn, record, sawClick, glimpse } = this.tracked;
    const hasSameAddress = record.key === (url?.key ?? null);
    const mayReturn = hasSameAddress ? !sawClick : isNewborn && url && !(byUser && record.proven);
    if (hasSameAddress && sawClick && glimpse) this.departed = { ...this.tracked, byUser };
    else if (witness && mayReturn) this.departed = { ...this.tracked, glimpse: undefined, byUser };
    else if (witness || byUser) this.departed = undefined;
    this.tracked = blank(url);
  }

  private hasEnded(acting: boolean): boolean {
    const { record, witness, sawClick } = this.tracked;
    if (record.proven) return false;
    // After a click, a message with the same words may be another chat's.
    if (sawClick && witness?.wasSeen) return !isUnmoved(this.tracked);
    if (witness) return !witness.find() && (acting || witness.wasSeen);
    return acting && record.opened && (!!sawClick || !this.page.text().includes('END SIGIL'));
  }

  private reclaim(acting: boolean): void {
    const { departed, key } = this;
    if (!departed) return;
    const { record, witness, isNewborn, glimpse, byUser } = departed;
    const isBack = glimpse
      ? key === record.key && glimpseOf(this.page) === glimpse
      : (acting || !byUser) && witness?.find();
    if (!isBack || (key === null && record.key !== null)) return;
    this.departed = undefined;
    const isLasting = !!conversationKey(this.href, this.site.profile)?.proven;
    this.tracked = { record, witness, isNewborn: isNewborn && !isLasting };
    if (key !== record.key) void this.update({ key, proven: isLasting || !byUser });
  }
}
