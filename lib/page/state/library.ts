import { signal } from '@preact/signals';
import type { Head } from '../../entries/head';
import { type Hit, searchIn } from '../../entries/search';
import { type Place, type Visible, visibleAt } from '../../entries/visibility';
import { ask } from '../../messages/ask';
import type { Content, LibraryView } from '../../messages/page';
import type { ConversationState } from './conversation';
import type { SiteState } from './site';

/** The page's copy of what it may see. It is fetched while the user types, so a send never waits for the worker. */
export class LibraryState {
  /** Rises with each answer of the worker's. */
  readonly version = signal(0);
  private view: LibraryView = { version: '', heads: [], projects: [], projectHere: null, needsCommands: false };
  /** The place that `view` was last confirmed for. */
  private confirmed: string | undefined;
  private epoch = 0;
  private request: { key: string; done: Promise<void> } | undefined;
  private readonly contents = new Map<string, Content>();
  private readonly fetching = new Map<string, Promise<void>>();
  private memo: { key: string; visible: Map<string, Visible>; search?: (query: string) => Hit<Head>[] } | undefined;

  constructor(
    private readonly site: SiteState,
    private readonly conversation: ConversationState,
  ) {}

  /** As the page shows it, or else as the user named it. */
  get model(): string | null {
    return this.site.model.peek() ?? this.conversation.current.model;
  }

  get projects(): LibraryView['projects'] {
    return this.view.projects;
  }

  get projectHere(): string | null {
    return this.view.projectHere;
  }

  get needsCommands(): boolean {
    return this.view.needsCommands;
  }

  get project(): string | null {
    return this.conversation.current.project ?? this.view.projectHere;
  }

  get isLoaded(): boolean {
    return this.confirmed !== undefined;
  }

  get isCurrent(): boolean {
    return this.confirmed === this.placeKey();
  }

  get where(): { url: string; project: string | null; conversation: string } {
    const { project, id } = this.conversation.current;
    return { url: location.href.slice(0, 10_000), project, conversation: id };
  }

  invalidate(): void {
    this.epoch++;
  }

  /** Cheap when nothing has changed: the worker then answers with nothing. */
  refresh(): Promise<void> {
    const key = this.placeKey();
    if (this.request?.key === key) return this.request.done;
    // News may have been lost, so the copy is in doubt until the worker has answered.
    this.confirmed &&= '';
    const done = ask('page.library', { ...this.where, version: this.view.version })
      .then((view) => {
        if (key !== this.placeKey()) return;
        if (view) this.view = view;
        this.confirmed = key;
        this.version.value++;
      })
      .finally(() => {
        if (this.request?.done === done) this.request = undefined;
      });
    this.request = { key, done };
    return done;
  }

  get visible(): Map<string, Visible> {
    return this.here().visible;
  }

  /** The same function until what it finds, or their order, changes. */
  get search(): (query: string) => Hit<Head>[] {
    const memo = this.here();
    memo.search ??= searchIn([...memo.visible.values()].map(({ head }) => head));
    return memo.search;
  }

  /** Recent use breaks ties in the picker. The worker counts it too, without a new version. */
  markUsed(ids: string[]): void {
    for (const head of ids.length > 0 ? this.view.heads : []) if (ids.includes(head.id)) head.usedAt = Date.now();
    if (this.memo && ids.length > 0) this.memo.search = undefined;
  }

  contentOf({ id, rev }: Head): Content | undefined {
    const content = this.contents.get(id);
    return content?.rev === rev ? content : undefined;
  }

  async fetchContents(heads: Head[]): Promise<void> {
    const missing = heads.filter((head) => !this.contentOf(head));
    const unasked = missing.filter(({ id }) => !this.fetching.has(id));
    if (unasked.length > 0) {
      const done = ask('page.contents', { ...this.where, ids: unasked.map(({ id }) => id) })
        .then((contents) => {
          for (const content of contents) this.contents.set(content.id, content);
          // The library has moved on since the heads were read.
          if (unasked.some((head) => !this.contentOf(head))) this.invalidate();
          this.version.value++;
        })
        .finally(() => {
          for (const { id } of unasked) this.fetching.delete(id);
        });
      for (const { id } of unasked) this.fetching.set(id, done);
    }
    await Promise.all(missing.map(({ id }) => this.fetching.get(id)));
  }

  private placeKey(): string {
    return [this.epoch, ...Object.values(this.where)].join();
  }

  private here() {
    const { model } = this;
    const place: Place = {
      site: location.origin,
      model,
      project: this.project,
      conversation: this.conversation.current.id,
    };
    const key = [this.view.version, model, place.project, place.conversation].join();
    if (this.memo?.key !== key) this.memo = { key, visible: visibleAt(this.view.heads, place) };
    return this.memo;
  }
}
