import type { Head } from '../entries/head';
import { Problem } from '../i18n/problem';
import { language } from '../i18n/t';
import type { Content } from '../messages/page';
import { type Command, commandOf, isFirstWord, isLocal } from '../prompt/commands/built-in';
import { type Block, compose, type Texts } from '../prompt/compose';
import { heldBlock } from '../prompt/held-block';
import { findMentions, type Mention } from '../prompt/mentions';
import { type Part, type Reference, type Selection, type Situation, select } from '../prompt/select';
import type { Values } from '../prompt/variables';
import type { Field, Surroundings } from '../prompt/variables/syntax';
import type { Chat } from './chat';
import type { Composer } from './composer/composer';
import { pause } from './dom/waiting';
import { ifLoaded } from './later';

/** A cold worker answers in under a second, even with a very large library. */
const PATIENCE_MS = 6000;

/** What sending a draft would do. */
export interface Plan {
  /** The user's own text. */
  words: string;
  /** Length of the block that the draft already starts with. */
  held: number;
  /** Offsets are within `words`. */
  mentions: Mention[];
  /** The built-in command that the first mention is. */
  command?: Command;
  selection: Selection;
}

export interface Prepared {
  plan: Plan;
  block: Block;
}

/** Works out the block for a draft from the page's copy of the library. The pill, the panel and the send all ask it. */
export class Planner {
  /** What the user filled in for this draft, by entry id. */
  readonly values = new Map<string, Values>();
  private last: { inputs: unknown[]; selection: Selection } | undefined;
  private readonly blocks = new WeakMap<Selection, Block>();

  constructor(private readonly chat: Chat) {}

  get isCurrent(): boolean {
    return this.chat.conversation.isCurrent && this.chat.library.isCurrent;
  }

  plan(composer: Composer): Plan {
    const { library, site, model } = this.chat;
    const conversation = this.chat.conversation.current;
    const { text, code = [] } = composer.editor.read();
    const block = conversation.off ? undefined : heldBlock(text);
    const held = block?.length ?? 0;
    const words = text.slice(held);
    const visible = library.visible(model);
    const typed = { text: words, code: code.map(([from, to]): [number, number] => [from - held, to - held]) };
    const commandAt = ({ name }: Reference) => commandOf(visible.get(name)?.head);
    const mentions = (conversation.off ? [] : findMentions(typed, site.settings.triggers, visible)).filter(
      (mention) => !commandAt(mention) || isFirstWord(words, mention),
    );
    const kept = block?.references.filter((reference) => !commandAt(reference)) ?? [];
    const selection = this.select({
      visible,
      conversation,
      settings: site.settings,
      wanted: [...kept, ...mentions].map(({ name, path }) => ({ name, path })),
      reopen: block?.opening,
      ownsViewSkill: site.profile?.ownsViewSkill,
    });
    return { words, held, mentions, selection, command: mentions[0] && commandAt(mentions[0]) };
  }

  /** Undefined until every body has been fetched. */
  block(plan: Plan): Block | undefined {
    const { selection } = plan;
    if (isLocal(plan.command)) return { text: '', tokens: 0 };
    if (selection.parts.some(({ head }) => !this.chat.library.contentOf(head))) return undefined;
    const block = this.blocks.get(selection) ?? compose(selection, (part) => this.textsOf(part, plan));
    if (selection.parts.every(({ head }) => !head.template)) this.blocks.set(selection, block);
    return block;
  }

  prefetch({ selection }: Plan): Promise<void> {
    return this.chat.library.fetchContents(selection.parts.map(({ head }) => head));
  }

  /** The plan and its block, after whatever had to be fetched. Rejects if the worker does not answer. */
  async prepare(composer: Composer): Promise<Prepared> {
    const { conversation, library } = this.chat;
    let deadline: Promise<never> | undefined;
    let failures = 0;
    // A worker that was stopped with the question in flight answers the next one.
    const forgive = (error: unknown) => ++failures > 1 && Promise.reject(error);
    for (let round = 0; round < 20; round++) {
      // The editor may have drawn another part of a long draft since the gesture.
      if (composer.editor.read().partial) composer.editor.reveal?.();
      const plan = this.plan(composer);
      const block = this.isCurrent && this.block(plan);
      if (block) return { plan, block };
      deadline ??= pause(PATIENCE_MS).then(() => Promise.reject(new Problem('errorUnreachable')));
      conversation.sync(true);
      const step = !conversation.isCurrent
        ? conversation.load()
        : !library.isCurrent
          ? library.refresh()
          : this.prefetch(plan);
      await Promise.race([step.catch(forgive), deadline]);
    }
    throw new Problem('errorUnreachable');
  }

  fieldsOf(head: Head): Field[] {
    const content = this.chat.library.contentOf(head);
    return (content && ifLoaded('variables')?.fieldsOf(content.body, head.template, surroundings(content, ''))) ?? [];
  }

  /** The first entry of a plan that still needs values from the user. */
  unfilled({ selection }: Plan): Head | undefined {
    const lacksValue = (head: Head) => this.fieldsOf(head).some(({ name }) => !this.values.get(head.id)?.has(name));
    return selection.parts.find(({ head, path }) => head.template && !path && lacksValue(head))?.head;
  }

  /** With thousands of entries a selection takes milliseconds, so it is kept until one of its inputs changes. */
  private select(situation: Situation): Selection {
    const inputs = Object.values({ ...situation, wanted: JSON.stringify(situation.wanted) });
    if (!this.last || inputs.some((input, index) => input !== this.last?.inputs[index])) {
      this.last = { inputs, selection: select(situation) };
    }
    return this.last.selection;
  }

  private textsOf({ head }: Part, { words, mentions }: Plan): Texts {
    const content = this.chat.library.contentOf(head);
    if (!content) throw new Problem('errorMissing');
    const fill = head.template && ifLoaded('variables')?.fillAndCount;
    if (!fill) return { ...content, filled: content.body };
    const typed = words.slice(mentions.find(({ name }) => name === head.name)?.end ?? 0).trim();
    return {
      ...content,
      ...fill(content.body, head.template, surroundings(content, typed), this.values.get(head.id)),
    };
  }
}

function surroundings({ extra }: Content, typed: string): Surroundings {
  const names = extra.arguments ?? [];
  return {
    now: new Date(),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    language: language(),
    typed,
    argumentNames: Array.isArray(names) ? names.map(String) : String(names).split(/[\s,]+/),
  };
}
