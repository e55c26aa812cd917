import { commandOf } from '../prompt/commands/built-in';
import { heldBlock } from '../prompt/held-block';
import { isTriggerIn, mentionText, queryAt } from '../prompt/mentions';
import { type Options, optionsFor } from '../prompt/options';
import { type Part, partName } from '../prompt/select';
import { askValues } from './ask-values';
import type { Chat } from './chat';
import type { Composer } from './composer/composer';
import { visibleBox } from './composer/controls';
import { focused } from './dom/tree';
import { settle } from './dom/waiting';

interface Session {
  composer: Composer;
  /** Where the trigger is. */
  start: number;
  query: string;
  options: Part[];
  selected: number;
}

/** The list that opens at a trigger. Focus stays in the composer, and the picker takes only the keys that it uses. */
export class Picker {
  /** The last change came from the keyboard, not from a paste or the site. */
  isTyping = false;
  private session: Session | undefined;
  private dismissedAt: number | undefined;
  /** What a bare trigger offers, without commands and with them, for as long as one search stands. */
  private readonly wholeLists = new WeakMap<object, Options[]>();

  private readonly followCaret = () => this.session && this.update(this.session.composer);

  constructor(private readonly chat: Chat) {
    chat.draftChanged.on((composer) => this.update(composer));
    chat.siteMenu.changed.on(() => this.session && this.show(this.session));
    chat.library.changed.on(() => {
      // For a large library this takes several frames, so it is done before a trigger is typed.
      requestIdleCallback(() => [false, true].map((withCommands) => this.options('', withCommands)));
      const composer = chat.composers.at(focused() ?? undefined);
      if (composer) this.update(composer, true);
    });
  }

  /** For the shortcut and the pill: some keyboards have no `$`. */
  async open(composer: Composer): Promise<void> {
    const { editor } = composer;
    const { text } = editor.read();
    const caret = editor.selection()?.[1] ?? text.length;
    const { triggers } = this.chat.site.settings;
    // Where the site has a `$` menu of its own, the second trigger is Sigil's alone.
    const trigger = (triggers.startsWith('$%') ? triggers[1] : triggers[0]) ?? '';
    this.dismissedAt = undefined;
    this.isTyping = true;
    editor.element.focus();
    editor.select(caret);
    await settle();
    editor.type(/\S/.test(text[caret - 1] ?? ' ') ? ` ${trigger}` : trigger);
  }

  close(): void {
    this.session = undefined;
    document.removeEventListener('selectionchange', this.followCaret);
    if (this.chat.view.state.picker) this.chat.view.set({ picker: undefined });
  }

  /** Whether the picker took the key. */
  takeKey(event: KeyboardEvent, composer: Composer): boolean {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (!/^(ArrowUp|ArrowDown|Tab|Enter|Escape)$/.test(key) || shiftKey || altKey || ctrlKey || metaKey) return false;
    if (isTriggerIn(composer.editor.peek(), this.chat.site.settings.triggers)) this.update(composer);
    const { session } = this;
    if (!session || !this.chat.view.state.picker) return false;
    const { options, selected, query } = session;
    if (key === 'Escape') {
      this.dismissedAt = session.start;
      this.close();
    } else if (key === 'Tab') this.accept(Math.max(selected, 0));
    else if (key === 'Enter') {
      const option = options[selected];
      if (!option || partName(option) === query) {
        this.isTyping = false;
        this.close();
        return false;
      }
      this.accept(selected);
    } else {
      const next = key === 'ArrowDown' ? selected + 1 : Math.max(selected, 0) - 1;
      session.selected = (next + options.length) % options.length;
      this.show(session);
    }
    return true;
  }

  private options(query: string, withCommands: boolean): Options {
    const search = this.chat.library.searchFor(this.chat.model);
    const find = () => optionsFor(query, (text) => search(text).filter(({ item }) => withCommands || !commandOf(item)));
    if (query) return find();
    const lists = this.wholeLists.get(search) ?? [];
    const options = lists[+withCommands] ?? find();
    lists[+withCommands] = options;
    this.wholeLists.set(search, lists);
    return options;
  }

  private update(composer: Composer, isLibraryNew = false): void {
    const { site, conversation, sender } = this.chat;
    const reading = composer.editor.read();
    const { triggers } = site.settings;
    if (!triggers.includes(reading.text[this.dismissedAt ?? -1] ?? ' ')) this.dismissedAt = undefined;
    const [from, to] = (focused() === composer.element && composer.editor.selection()) || [];
    const found = from !== undefined && from === to ? queryAt(reading, from, triggers) : undefined;
    const mayOpen =
      (this.isTyping || this.session?.start === found?.start) && !conversation.current.off && !sender.isBusy;
    if (
      !found ||
      !mayOpen ||
      found.start === this.dismissedAt ||
      found.start < (heldBlock(reading.text)?.length ?? 0)
    ) {
      this.close();
      return;
    }
    const same = this.session?.start === found.start && this.session.query === found.query ? this.session : undefined;
    if (!this.session || !same || isLibraryNew) {
      const isFirstWord = !reading.text.slice(0, found.start).trim();
      const { list, preselected } = this.options(found.query, isFirstWord);
      // The list can be read anew under the user's hands, when the library changes.
      const kept = same?.options[same.selected];
      const selected = kept
        ? list.findIndex(({ head, path }) => head.id === kept.head.id && path === kept.path)
        : preselected
          ? 0
          : -1;
      this.session = { composer, ...found, options: list, selected };
      document.addEventListener('selectionchange', this.followCaret, { signal: this.chat.signal });
    }
    this.show(this.session);
  }

  private show({ composer, start, options, selected }: Session): void {
    const { view, siteMenu } = this.chat;
    if (options.length === 0 || siteMenu.isOpen(composer)) {
      if (view.state.picker) view.set({ picker: undefined });
      return;
    }
    const at = composer.editor.rects([[start, start + 1]], view.scratch)[0]?.at(-1) ?? visibleBox(composer.element);
    view.set({ picker: { options, selected, at, accept: (index) => this.accept(index) } });
  }

  private accept(index: number): void {
    const { session, chat } = this;
    const option = session?.options[index];
    if (!session || !option) return;
    const { editor } = session.composer;
    const caret = session.start + 1 + session.query.length;
    // The rest of a half-typed name and the space after it are replaced too, so neither is doubled.
    const rest = /^[\w-]* ?/.exec(editor.read().text.slice(caret))?.[0] ?? '';
    const isOwn = option.head.name.endsWith(rest.trim());
    this.isTyping = false;
    this.close();
    chat.siteMenu.stop();
    editor.select(session.start, caret + (isOwn ? rest.length : 0));
    editor.type(`${mentionText({ name: option.head.name, path: option.path }, chat.site.settings.triggers)} `);
    if (!option.head.template || option.path) return;
    chat.library.fetchContents([option.head]).then(
      () => askValues(chat, option.head),
      (error) => chat.report('picker', error),
    );
  }
}
