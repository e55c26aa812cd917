import { t } from '../../../i18n/t';
import type { Composer } from '../../composer/composer';
import type { DraftWatcher } from '../../composer/draft-watcher';
import { onChange } from '../../dom/on-change';
import type { Page } from '../../dom/page';
import type { Plan } from '../../planner';
import type { FinishedReply, Replies } from '../../state/reply';
import type { OpenDialog } from '../dialog';
import type { ActNeeds } from './act';
import { offerHandoffs } from './agents';
import { watchAttention } from './attention';
import { collectAnswers, delegate } from './delegate';
import { followEdits, readDocument } from './documents';
import { proposeNotes, remember } from './notes';
import { Task } from './task';

export interface CommandNeeds extends ActNeeds {
  page: Page;
  drafts: DraftWatcher;
  replies: Replies;
  openDialog: OpenDialog;
  lifetime: AbortSignal;
}

export interface Commands {
  /** Carries out `$remember` or `$delegate`. */
  run(composer: Composer, plan: Plan): Promise<void>;
  read(reply: FinishedReply): Promise<void>;
}

/** What is offered after a reply makes no sense once the chat has moved on. */
const PASSING_TOPICS = ['command', 'document', 'handoffs', 'remember'];

export function startCommands(needs: CommandNeeds): Commands {
  const { overlay, conversation, replies, drafts, planner, writer, lifetime } = needs;
  const task = new Task(needs);
  const proposed = new Set<string>();
  let isRunning = false;
  const dismiss = () => {
    for (const topic of PASSING_TOPICS) overlay.dismiss(topic);
  };
  onChange<unknown>([conversation.id, conversation.sent], dismiss, lifetime);
  // Another reply has taken the place of the one that these came from.
  onChange(
    [replies.newest],
    (reply) => reply || ['document', 'handoffs'].map((topic) => overlay.dismiss(topic)),
    lifetime,
  );
  watchAttention(needs);
  followEdits(needs);
  collectAnswers(needs);
  task.take().catch((error) => needs.overlay.report('task', error));

  return {
    async run(composer, plan) {
      // A second Enter can come before the first has emptied the draft.
      if (isRunning || !planner.plan(composer).command) return;
      const text = plan.words
        .slice(plan.mentions[0]?.end)
        .replace(/^[:,：，]/, '')
        .trim();
      const isNote = plan.command === 'remember';
      overlay.dismiss('command');
      if (!text) return overlay.notify('command', { text: t(isNote ? 'rememberEmpty' : 'delegateEmpty') });
      isRunning = true;
      try {
        await (isNote ? remember(needs, text) : delegate(needs, text, plan));
        // Only now, so that a failure leaves the words in the composer. What was typed meanwhile stays.
        const draft = composer.editor.read().text;
        if (draft.startsWith(plan.words))
          await writer.remove(composer.editor, plan.words.length, draft.slice(plan.words.length));
        drafts.check();
      } finally {
        isRunning = false;
      }
    },

    async read(reply) {
      if (needs.conversation.current.off || (await task.answer(reply))) return;
      await Promise.all([readDocument(needs, reply), proposeNotes(needs, reply, proposed), offerHandoffs(needs)]);
    },
  };
}
