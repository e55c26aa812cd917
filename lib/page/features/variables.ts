import type { Head } from '../../entries/head';
import type { Composer } from '../composer/composer';
import type { DraftWatcher } from '../composer/draft-watcher';
import { onChange } from '../dom/on-change';
import type { Placeholders } from '../placeholders';
import type { Planner } from '../planner';
import type { Check } from '../send/tasks';
import type { ConversationState } from '../state/conversation';
import type { DraftValues } from '../state/values';
import type { OpenDialog } from './dialog';

interface Needs {
  drafts: DraftWatcher;
  conversation: ConversationState;
  values: DraftValues;
  placeholders: Placeholders;
  planner: Planner;
  openDialog: OpenDialog;
  lifetime: AbortSignal;
}

/** Asks for the values of an entry's placeholders, and forgets them with the draft that they were for. */
export class Variables {
  constructor(private readonly needs: Needs) {
    const { drafts, conversation, values, planner, lifetime } = needs;
    onChange<unknown>([conversation.sent, conversation.id], () => values.keepOnly([]), lifetime);
    onChange(
      [drafts.changed],
      (draft) => {
        if (draft && values.all.peek().size > 0)
          values.keepOnly(planner.plan(draft.composer).selection.parts.map(({ head }) => head.id));
      },
      lifetime,
    );
  }

  /** Opens the form. `then` runs once it is filled in, and not if it is cancelled. */
  ask(head: Head, composer: Composer, then?: () => void): void {
    const { placeholders, planner, values, openDialog } = this.needs;
    const fields = placeholders.fieldsOf(head);
    if (fields.length === 0) return;
    const before = values.of(head.id);
    const filled = placeholders.valuesOf(head, planner.plan(composer)).fields;
    openDialog({
      kind: 'variables',
      form: {
        name: head.name,
        fields,
        values: before?.fields ?? filled,
        onInput: (typed) => values.set(head.id, { fields: typed, isPartial: Object.keys(filled).length === 0 }),
        onSubmit(typed) {
          values.set(head.id, { fields: typed });
          then?.();
        },
      },
    });
  }

  readonly check: Check = ({ plan, composer, resume }) => {
    const head = this.needs.placeholders.unfilled(plan);
    if (head) this.ask(head, composer, () => resume());
    return head ? 'stop' : 'go';
  };
}
