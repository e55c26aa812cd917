import type { Head } from '../../entries/head';
import { ask } from '../../messages/ask';
import { mentionText } from '../../prompt/mentions';
import { excerptOf } from '../../ranking/limits';
import type { Composer } from '../composer/composer';
import type { DraftWatcher } from '../composer/draft-watcher';
import { onChange } from '../dom/on-change';
import type { DraftWriter } from '../draft-writer';
import type { Planner } from '../planner';
import type { SendDriver } from '../send/driver';
import type { ConversationState } from '../state/conversation';
import type { LibraryState } from '../state/library';
import type { OverlayState } from '../state/overlay';
import type { SiteState } from '../state/site';

interface Needs {
  drafts: DraftWatcher;
  site: SiteState;
  library: LibraryState;
  conversation: ConversationState;
  overlay: OverlayState;
  planner: Planner;
  writer: DraftWriter;
  driver: SendDriver;
  lifetime: AbortSignal;
}

/** Offers the skills that clearly fit the draft, at each pause in typing. It listens to no key. */
export class Suggestions {
  /** Counts questions, so that a late answer is dropped. */
  private round = 0;
  private isHiddenForDraft = false;

  constructor(private readonly needs: Needs) {
    const { drafts, conversation, site, lifetime } = needs;
    // A suggestion that does not come is nothing to report.
    onChange<unknown>(
      [drafts.pauses, site.version, conversation.record],
      () => this.update().catch(() => {}),
      lifetime,
    );
    const onNewDraft = () => {
      this.isHiddenForDraft = false;
      this.clear();
    };
    onChange<unknown>([conversation.sent, conversation.id], onNewDraft, lifetime);
  }

  /** For the shortcut. */
  acceptFirst(): void {
    const { suggestions, pill } = this.needs.overlay.current;
    const first = suggestions?.skills[0];
    if (first && pill) suggestions.onPick(first.name);
  }

  private clear(): void {
    this.round++;
    if (this.needs.overlay.current.suggestions) this.needs.overlay.set({ suggestions: undefined });
  }

  private async update(): Promise<void> {
    const { drafts, site, conversation, library, planner, overlay, driver } = this.needs;
    if (driver.isBusy.peek() || drafts.isChanging) return;
    const composer = drafts.active;
    const isWanted =
      site.settings.suggestions && library.size > 0 && !site.record.pill.hidden && !conversation.current.off;
    const words = isWanted && composer?.element.isConnected ? excerptOf(planner.bare(composer).words) : '';
    if (!words) this.isHiddenForDraft = false;
    if (!composer || !words || this.isHiddenForDraft) return this.clear();
    const round = ++this.round;
    const heads = await ask('page.suggest', { ...library.outlook, words });
    // The next pause asks again.
    if (round !== this.round || excerptOf(planner.bare(composer).words) !== words) return;
    const skills = this.newToChat(heads, composer);
    if (skills.length === 0) return this.clear();
    const onHide = () => {
      this.isHiddenForDraft = true;
      this.clear();
    };
    overlay.set({ suggestions: { skills, onPick: (name) => void this.mention(name, composer), onHide } });
  }

  private newToChat(heads: Head[], composer: Composer): Head[] {
    const { mentions, selection, command } = this.needs.planner.plan(composer);
    const had = new Set(this.needs.conversation.current.delivered.flatMap(({ id, path }) => (path ? [] : id)));
    const going = new Set([...mentions, ...selection.parts.map(({ head }) => head)].map(({ name }) => name));
    // A command, or the answer to a model's request, is no question of the user's.
    if (command || selection.results.length > 0 || selection.purpose.includes('loaded')) return [];
    return heads.filter(({ id, name }) => !had.has(id) && !going.has(name));
  }

  private async mention(name: string, composer: Composer): Promise<void> {
    const { site, writer, driver } = this.needs;
    if (driver.isBusy.peek()) return;
    this.clear();
    // On the line of a closing fence, the mention would keep the code block open.
    const gap = /(?:```|~~~) *$/.test(composer.editor.read().text.slice(-20)) ? '\n' : '';
    await writer.append(composer, `${gap}${mentionText({ name }, site.settings.triggers)} `);
  }
}
