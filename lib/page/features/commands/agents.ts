import type { Action } from '@/components/overlay/view';
import type { Handoff } from '../../../entries/entry';
import type { Head } from '../../../entries/head';
import { t } from '../../../i18n/t';
import type { Content } from '../../../messages/page';
import { agentsIn, handoffTarget, prefersOtherModel, withAgent } from '../../../prompt/commands/agents';
import { type ActNeeds, changeConversation, fillIn } from './act';

export const agentsOf = (needs: ActNeeds): Head[] => agentsIn(needs.library.visible);

/** The conversation's agent. Its long parts are fetched on the first call, after which the library reports a change. */
export function currentAgent(needs: ActNeeds): { head: Head; content?: Content } | undefined {
  const { agent } = needs.conversation.current;
  const head = agent ? agentsOf(needs).find(({ id }) => id === agent) : undefined;
  if (!head) return undefined;
  const content = needs.library.contentOf(head);
  // A failure is reported by the send that needs the text.
  if (!content && needs.library.isCurrent) needs.library.fetchContents([head]).catch(() => {});
  return { head, content };
}

export const chooseAgent = (needs: ActNeeds, id: string | null): Promise<void> =>
  changeConversation(needs, withAgent(needs.conversation.current, id, agentsOf(needs)));

async function handOff(needs: ActNeeds, { agent, prompt, send, model }: Handoff): Promise<void> {
  const target = handoffTarget(agent, agentsOf(needs));
  if (target !== undefined) await chooseAgent(needs, target?.id ?? null);
  // Under the old role the prompt could do the opposite of what the button says, so it is not sent.
  if (prompt.trim()) await fillIn(needs, prompt.trim(), send && target !== undefined ? 'send' : undefined);
  if (target === undefined)
    needs.overlay.notify('command', { text: t('agentMissing', { name: agent }), tone: 'problem' });
  else if (model && prefersOtherModel([model], needs.library.model)) {
    needs.overlay.notify('model', { text: t('agentPrefers', { name: target?.name ?? agent, models: model }) });
  }
}

export const handoffActions = (needs: ActNeeds, handoffs: Handoff[]): Action[] =>
  handoffs.map((handoff) => needs.overlay.action(handoff.label || handoff.agent, () => handOff(needs, handoff)));

export async function offerHandoffs(needs: ActNeeds): Promise<void> {
  const { library, conversation, overlay } = needs;
  if (!conversation.current.agent) return;
  if (!library.isCurrent) await library.refresh();
  const head = currentAgent(needs)?.head;
  if (head) await library.fetchContents([head]);
  const handoffs = currentAgent(needs)?.content?.handoffs ?? [];
  if (!head || handoffs.length === 0) return;
  overlay.notify('handoffs', { text: t('agentNext', { name: head.name }), actions: handoffActions(needs, handoffs) });
}
