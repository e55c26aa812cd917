import type { Head } from '../entries/head';
import { Problem } from '../i18n/problem';
import { language } from '../i18n/t';
import type { Content } from '../messages/page';
import type { Orders } from '../prompt/commands/in-draft';
import type { Texts } from '../prompt/compose';
import type { FilledValues, Turn } from '../prompt/conversation-schema';
import type { Selection } from '../prompt/select';
import { fieldsOf, fillAndCount } from '../prompt/variables';
import type { Field, Surroundings } from '../prompt/variables/syntax';
import type { ConversationState } from './state/conversation';
import type { LibraryState } from './state/library';
import type { DraftValues } from './state/values';

/** The part of a plan that values come from. */
interface Draft extends Orders {
  words: string;
  selection: Selection;
  earlier?: Turn;
}

interface Needs {
  library: LibraryState;
  conversation: ConversationState;
  values: DraftValues;
}

/** Fills the placeholders of the entries that a draft sends: from the form, the draft's words, or an earlier turn. */
export class Placeholders {
  constructor(private readonly needs: Needs) {}

  fieldsOf(head: Head): Field[] {
    const content = this.needs.library.contentOf(head);
    return content ? fieldsOf(content.body, head.template, surroundings(content, '')) : [];
  }

  /** What fills an entry's placeholders. A new mention starts afresh; anything sent again keeps what it had. */
  valuesOf(head: Head, { words, mentions, earlier }: Draft): FilledValues {
    const mention = mentions.find(({ name }) => name === head.name);
    const sent = mention ? earlier : this.needs.conversation.current.turns.findLast(({ values }) => values?.[head.id]);
    const kept = sent?.values?.[head.id];
    const own = this.needs.values.of(head.id);
    return {
      fields: own ? (own.isPartial ? {} : own.fields) : (kept?.fields ?? {}),
      typed: !mention && kept ? kept.typed : words.slice(mention?.end ?? 0).trim(),
    };
  }

  /** The first entry of a draft that still needs values from the user. */
  unfilled(draft: Draft): Head | undefined {
    const lacksValue = (head: Head) =>
      this.fieldsOf(head).some(({ name }) => !Object.hasOwn(this.valuesOf(head, draft).fields, name));
    return draft.selection.parts.find(
      ({ head, path }) => head.template && !path && head.id !== draft.subject?.id && lacksValue(head),
    )?.head;
  }

  textsOf(head: Head, draft: Draft): Texts {
    const content = this.needs.library.contentOf(head);
    if (!content) throw new Problem('errorMissing');
    // An entry that is to be revised goes with its placeholders as they are.
    if (!head.template || head.id === draft.subject?.id) return { ...content, filled: content.body };
    const { fields, typed } = this.valuesOf(head, draft);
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
