import { t } from '../../i18n/t';
import { ask } from '../../messages/ask';
import { PLAN_ID } from '../../prompt/commands/built-in';
import type { Chat } from '../chat';
import type { Action } from '../view';
import { action, changeConversation, fillIn } from './act';

/** The plan goes with the next message, as it stands now, even if the conversation had it before. */
async function implementHere(chat: Chat): Promise<void> {
  const { added, dropped, delivered } = chat.conversation.current;
  await changeConversation(chat, {
    added: [...new Set([...added, PLAN_ID])],
    dropped: dropped.filter((id) => id !== PLAN_ID),
    delivered: delivered.filter(({ id }) => id !== PLAN_ID),
  });
  await fillIn(chat, t('planDraft'));
}

export const planActions = (chat: Chat): Action[] => [
  action(chat, t('planImplement'), () => implementHere(chat)),
  action(chat, t('planImplementFresh'), () => ask('chat.implement', chat.library.where)),
];
