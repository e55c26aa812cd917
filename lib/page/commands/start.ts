import { t } from '../../i18n/t';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import type { Plan } from '../planner';
import type { FinishedReply } from '../transcript/reply-watcher';
import { offerHandoffs } from './agents';
import { watchAttention } from './attention';
import { collectAnswers, delegate } from './delegate';
import { followEdits, readDocument } from './documents';
import { proposeNotes, remember } from './notes';
import { Task } from './task';

export interface Commands {
  /** Carries out `$remember` or `$delegate`. */
  run(composer: Composer, plan: Plan): Promise<void>;
  read(reply: FinishedReply): Promise<void>;
}

/** What is offered after a reply makes no sense once the chat has moved on. */
const PASSING_TOPICS = ['command', 'document', 'handoffs', 'remember'];

export function startCommands(chat: Chat): Commands {
  const { view, sender, planner } = chat;
  const task = new Task(chat);
  let isRunning = false;
  const dismiss = () => {
    for (const topic of PASSING_TOPICS) view.dismiss(topic);
  };
  chat.switched.on(dismiss);
  sender.sent.on(dismiss);
  watchAttention(chat);
  followEdits(chat);
  collectAnswers(chat);
  task.take().catch((error) => chat.report('task', error));

  return {
    async run(composer, plan) {
      // A second Enter can come before the first has emptied the draft.
      if (isRunning || !planner.plan(composer).command) return;
      const text = plan.words
        .slice(plan.mentions[0]?.end)
        .replace(/^[:,：，]/, '')
        .trim();
      const isNote = plan.command === 'remember';
      view.dismiss('command');
      if (!text) return view.notify('command', { text: t(isNote ? 'rememberEmpty' : 'delegateEmpty') });
      isRunning = true;
      try {
        await (isNote ? remember(chat, text) : delegate(chat, text, plan));
        // Only now, so that a failure leaves the words in the composer. What was typed meanwhile stays.
        const draft = composer.editor.read().text;
        const length = plan.held + plan.words.length;
        if (draft.startsWith(plan.words, plan.held)) await composer.editor.cut(length, draft.slice(length));
        chat.draftChanged.emit(composer);
      } finally {
        isRunning = false;
      }
    },

    async read(reply) {
      if (chat.conversation.current.off || (await task.answer(reply))) return;
      await Promise.all([readDocument(chat, reply), proposeNotes(chat, reply), offerHandoffs(chat)]);
    },
  };
}
