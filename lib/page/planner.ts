import { signal } from '@preact/signals';
import type { Head } from '../entries/head';
import { Problem } from '../i18n/problem';
import { language } from '../i18n/t';
import type { Content } from '../messages/page';
import type { Span } from '../prompt/code-spans';
import { type Command, commandOf, isFirstWord, isLocal } from '../prompt/commands/built-in';
import { type Block, compose, NO_BLOCK, type Texts } from '../prompt/compose';
import type { Conversation, FilledValues, Turn } from '../prompt/conversation-schema';
import { withoutEscapes } from '../prompt/markers';
import { findMentions, type Mention } from '../prompt/mentions';
import {
  NOTHING,
  type Part,
  type Reference,
  type Result,
  type Selection,
  type Situation,
  select,
} from '../prompt/select';
import { fieldsOf, fillAndCount } from '../prompt/variables';
import type { Field, Surroundings } from '../prompt/variables/syntax';
import { isSiteCommand, ownBlockIn, retriedTurn } from '../session/draft';
import { turnWith } from '../session/ledger';
import { apply } from '../session/record';
import type { Composer } from './composer/composer';
import { pause } from './dom/waiting';
import type { ConversationState } from './state/conversation';
import type { LibraryState } from './state/library';
import type { SiteState } from './state/site';
import type { DraftValues } from './state/values';

/** A cold worker answers in under a second, even with a very large library. */
const PATIENCE_MS = 6000;

/** What sending a draft would do. */
export interface Plan {
  /** The user's own text. */
  words: string;
  /** The length of a block of Sigil's own that the draft starts with. */
  blockLength: number;
  /** Offsets are within `words`. */
  mentions: Mention[];
  /** The built-in command that the first mention is. */
  command?: Command;
  selection: Selection;
  /** The turn that this message edits or tries again. */
  earlier?: Turn;
  /** For an edit, the turn at which it cuts the ledger. Null cuts at the start. */
  cut?: string | null;
}

export interface Prepared {
  plan: Plan;
  block: Block;
}

/** The answers to a model's requests. They go with the draft that holds `line`. */
export interface Answers {
  line: string;
  results: Result[];
}

interface Needs {
  site: SiteState;
  library: LibraryState;
  conversation: ConversationState;
  values: DraftValues;
}

/** Works out the block for a draft. The pill, the panel and the send all ask it. */
export class Planner {
  readonly answers = signal<Answers | undefined>(undefined);
  private last: { inputs: unknown[]; selection: Selection } | undefined;
  private readonly blocks = new WeakMap<Selection, Block>();

  constructor(private readonly needs: Needs) {}

  /** False while a plan may rest on what is out of date. */
  get isCurrent(): boolean {
    return this.needs.conversation.isCurrent && this.needs.library.isCurrent;
  }

  /** The draft's words alone. It needs nothing from the library, so it works whatever is wrong with that. */
  bare(composer: Composer): Plan {
    const { site, conversation } = this.needs;
    const { turns } = conversation.current;
    const { text } = composer.editor.read();
    const original = composer.isEdit ? composer.original : undefined;
    const { length } = ownBlockIn(text, { turns, original, wasWritten: (digest) => site.hasWritten(digest) });
    const words = text.slice(length);
    const earlier = original === undefined ? retriedTurn(turns, words) : turnWith(turns, original);
    const cut = original === undefined ? undefined : (earlier?.id ?? null);
    return { words, blockLength: length, mentions: [], selection: NOTHING, earlier, cut };
  }

  plan(composer: Composer): Plan {
    const { library, site } = this.needs;
    const bare = this.bare(composer);
    const { words, blockLength, cut } = bare;
    const record = this.needs.conversation.current;
    if (record.off || (!composer.isEdit && isSiteCommand(words))) return bare;
    const { visible } = library;
    const code = composer.editor.read().code?.map(([from, to]): Span => [from - blockLength, to - blockLength]);
    const commandAt = ({ name }: Reference) => commandOf(visible.get(name)?.head);
    const mentions = findMentions({ text: words, code }, site.settings.triggers, visible).filter(
      (mention) => !commandAt(mention) || isFirstWord(words, mention),
    );
    const answers = this.answers.peek();
    const selection = this.select(record, cut, {
      visible,
      settings: site.settings,
      wanted: [...mentions, ...this.escapedMentions(bare)].map(({ name, path }) => ({ name, path })),
      results: answers && words.includes(answers.line) ? answers.results : undefined,
      ownsViewSkill: site.profile?.ownsViewSkill,
    });
    return { ...bare, mentions, selection, command: mentions[0] && commandAt(mentions[0]) };
  }

  /** Undefined until every body has been fetched. */
  block(plan: Plan): Block | undefined {
    const { selection } = plan;
    if (isLocal(plan.command)) return NO_BLOCK;
    if (selection.parts.some(({ head }) => !this.needs.library.contentOf(head))) return undefined;
    const block = this.blocks.get(selection) ?? compose(selection, (part) => this.textsOf(part, plan));
    if (selection.parts.every(({ head }) => !head.template)) this.blocks.set(selection, block);
    return block;
  }

  /** Fetches the next thing that `plan` lacks. */
  fetchMissing({ selection }: Plan): Promise<void> {
    const { conversation, library } = this.needs;
    if (!conversation.isCurrent) return conversation.load();
    if (!library.isCurrent) return library.refresh();
    return library.fetchContents(selection.parts.map(({ head }) => head));
  }

  /** The plan and its block, after whatever had to be fetched. Rejects if the worker does not answer. */
  async prepare(composer: Composer, look: () => void): Promise<Prepared> {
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
      await Promise.race([this.fetchMissing(plan).catch(forgive), deadline]);
      look();
    }
    throw new Problem('errorUnreachable');
  }

  fieldsOf(head: Head): Field[] {
    const content = this.needs.library.contentOf(head);
    return content ? fieldsOf(content.body, head.template, surroundings(content, '')) : [];
  }

  /** What fills an entry's placeholders. A new mention starts afresh; anything sent again keeps what it had. */
  valuesOf(head: Head, { words, mentions, earlier }: Plan): FilledValues {
    const mention = mentions.find(({ name }) => name === head.name);
    const sent = mention ? earlier : this.needs.conversation.current.turns.findLast(({ values }) => values?.[head.id]);
    const kept = sent?.values?.[head.id];
    const own = this.needs.values.of(head.id);
    return {
      fields: own ? (own.isPartial ? {} : own.fields) : (kept?.fields ?? {}),
      typed: !mention && kept ? kept.typed : words.slice(mention?.end ?? 0).trim(),
    };
  }

  /** The first entry of a plan that still needs values from the user. */
  unfilled(plan: Plan): Head | undefined {
    const lacksValue = (head: Head) =>
      this.fieldsOf(head).some(({ name }) => !Object.hasOwn(this.valuesOf(head, plan).fields, name));
    return plan.selection.parts.find(({ head, path }) => head.template && !path && lacksValue(head))?.head;
  }

  /** A site that sends Markdown gives an edit box `$code\-review`, which still means what its turn carried. */
  private escapedMentions({ words, cut, earlier }: Plan): Mention[] {
    if (cut === undefined || !words.includes('\\')) return [];
    const { site, library } = this.needs;
    return findMentions({ text: withoutEscapes(words) }, site.settings.triggers, library.visible).filter(
      (mention) => !earlier || earlier.carried.some(({ name }) => name === mention.name),
    );
  }

  /** With thousands of entries a selection takes milliseconds, so it is kept until one of its inputs changes. */
  private select(record: Conversation, cut: Plan['cut'], rest: Omit<Situation, 'conversation'>): Selection {
    const inputs = [record, cut, ...Object.values({ ...rest, wanted: JSON.stringify(rest.wanted) })];
    if (!this.last || inputs.some((input, index) => input !== this.last?.inputs[index])) {
      const conversation = cut === undefined ? record : apply(record, { type: 'cut', turn: cut });
      this.last = { inputs, selection: select({ ...rest, conversation }) };
    }
    return this.last.selection;
  }

  private textsOf({ head }: Part, plan: Plan): Texts {
    const content = this.needs.library.contentOf(head);
    if (!content) throw new Problem('errorMissing');
    if (!head.template) return { ...content, filled: content.body };
    const { fields, typed } = this.valuesOf(head, plan);
    return {
      ...content,
      ...fillAndCount(content.body, head.template, surroundings(content, typed), new Map(Object.entries(fields))),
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
