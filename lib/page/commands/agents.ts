import type { Handoff } from '../../entries/entry';
import type { Head } from '../../entries/head';
import { t } from '../../i18n/t';
import type { Content } from '../../messages/page';
import { agentsIn, handoffTarget, prefersOtherModel, withAgent } from '../../prompt/commands/agents';
import type { Chat } from '../chat';
import type { Action } from '../view';
import { action, changeConversation, fillIn } from './act';

export const agentsOf = (chat: Chat): Head[] => agentsIn(chat.library.visible(chat.model));

/** The conversation's agent. Its long parts are fetched on the first call, after which the chat reports a change. */
export function currentAgent(chat: Chat): { head: Head; content?: Content } | undefined {
  const { agent } = chat.conversation.current;
  const head = agent ? agentsOf(chat).find(({ id }) => id === agent) : undefined;
  if (!head) return undefined;
  const content = chat.library.contentOf(head);
  // A failure is reported by the send that needs the text.
  if (!content && chat.library.isCurrent) chat.library.fetchContents([head]).catch(() => {});
  return { head, content };
}

export const chooseAgent = (chat: Chat, id: string | null): Promise<void> =>
  changeConversation(chat, withAgent(chat.conversation.current, id, agentsOf(chat)));

async function handOff(chat: Chat, { agent, prompt, send, model }: Handoff): Promise<void> {
  const target = handoffTarget(agent, agentsOf(chat));
  if (target !== undefined) await chooseAgent(chat, target?.id ?? null);
  // Under the old role the prompt could do the opposite of what the button says, so it is not sent.
  if (prompt.trim()) await fillIn(chat, prompt.trim(), send && target !== undefined);
  if (target === undefined) chat.view.notify('command', { text: t('agentMissing', { name: agent }), tone: 'problem' });
  else if (model && prefersOtherModel([model], chat.model)) {
    chat.view.notify('model', { text: t('agentPrefers', { name: target?.name ?? agent, models: model }) });
  }
}

export const handoffActions = (chat: Chat, handoffs: Handoff[]): Action[] =>
  handoffs.map((handoff) => action(chat, handoff.label || handoff.agent, () => handOff(chat, handoff)));

export async function offerHandoffs(chat: Chat): Promise<void> {
  const { library, conversation, view } = chat;
  if (!conversation.current.agent) return;
  if (!library.isCurrent) await library.refresh();
  const head = currentAgent(chat)?.head;
  if (head) await library.fetchContents([head]);
  const handoffs = currentAgent(chat)?.content?.handoffs ?? [];
  if (!head || handoffs.length === 0) return;
  view.notify('handoffs', { text: t('agentNext', { name: head.name }), actions: handoffActions(chat, handoffs) });
}
