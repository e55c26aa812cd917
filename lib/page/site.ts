import { ask } from '../messages/ask';
import type { SiteView } from '../messages/page';
import type { Hints, SiteProfile } from '../sites/profile';
import { type SiteSettings, settingsFrom } from '../sites/settings';
import type { Learnt, Site } from '../sites/site';
import type { Page } from './dom/page';

/** What is known of the site that this page is on: its profile, the user's choices and what real sends have shown. */
export class SiteKnowledge {
  record!: Site;
  profile: SiteProfile | undefined;
  settings!: SiteSettings;
  private candidates: SiteProfile[] = [];

  constructor(
    view: SiteView,
    private readonly page: Page,
  ) {
    this.update(view);
  }

  update({ site, profiles }: SiteView): void {
    this.record = site;
    this.candidates = profiles;
    this.use(profiles.find(({ marker, id }) => !marker || id === (this.profile?.id ?? site.learnt.profile)));
  }

  /** Looks for a self-hosted UI's markup. */
  recognise(): void {
    if (this.profile && !this.profile.marker) return;
    const found = this.candidates.find(({ marker }) => marker && this.page.all([marker]).length > 0);
    if (!found) return;
    this.use(found);
    this.learn({ profile: found.id });
  }

  /** What the user pointed at comes first. */
  hints(name: keyof Hints): string[] {
    return [...(this.record.hints[name] ?? []), ...(this.profile?.hints[name] ?? [])];
  }

  get isOnChatPath(): boolean {
    return !this.profile?.paths || new RegExp(this.profile.paths).test(location.pathname);
  }

  get sendKey(): Learnt['sendKey'] {
    const chosen = this.record.settings.sendKey;
    if (chosen && chosen !== 'auto') return chosen;
    return this.record.learnt.sendKey ?? (this.settings.sendKey === 'auto' ? undefined : this.settings.sendKey);
  }

  modelOnPage(): string | null {
    const element = this.page.shown(this.hints('model'));
    const text =
      element instanceof HTMLSelectElement
        ? element.selectedOptions[0]?.text
        : (element as HTMLElement | undefined)?.innerText;
    return text?.replace(/\s+/g, ' ').trim().slice(0, 200) || null;
  }

  learn(learnt: Learnt): void {
    const known: Record<string, unknown> = this.record.learnt;
    if (Object.entries(learnt).some(([key, value]) => known[key] !== value)) this.change({ learnt });
  }

  /** Takes effect here at once. If it cannot be stored it lasts for this page, which is no reason to interrupt. */
  change(fields: Partial<Pick<Site, 'hints' | 'learnt' | 'pill'>>): void {
    const { hints, learnt, pill } = this.record;
    this.record = {
      ...this.record,
      hints: { ...hints, ...fields.hints },
      learnt: { ...learnt, ...fields.learnt },
      pill: fields.pill ?? pill,
    };
    ask('page.updateSite', fields).catch(() => {});
  }

  private use(profile: SiteProfile | undefined): void {
    this.profile = profile;
    this.settings = settingsFrom(profile?.defaults, this.record.settings);
  }
}
