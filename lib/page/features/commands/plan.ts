import type { Action } from '@/components/overlay/view';
import { t } from '../../../i18n/t';
import { ask } from '../../../messages/ask';
import { PLAN_ID } from '../../../prompt/commands/built-in';
import { type ActNeeds, changeConversation, fillIn } from './act';

/** The plan goes with the next message, as it stands now, even if the conversation had it before. */
async function implementHere(needs: ActNeeds): Promise<void> {
  const { added, dropped, again } = needs.conversation.current;
  await changeConversation(needs, {
    added: [...new Set([...added, PLAN_ID])],
    dropped: dropped.filter((id) => id !== PLAN_ID),
    again: [...new Set([...again, PLAN_ID])],
  });
  await fillIn(needs, t('planDraft'));
}

export const planActions = (needs: ActNeeds): Action[] => [
  needs.overlay.action(t('planImplement'), () => implementHere(needs)),
  needs.overlay.action(t('planImplementFresh'), () => ask('chat.implement', needs.library.where)),
];
