import type { AgentProps } from '@/components/overlay/dialogs/panel-agent';
import type { CommandsProps } from '@/components/overlay/dialogs/panel-commands';
import type { PlanProps } from '@/components/overlay/dialogs/panel-plan';
import { t } from '../../../i18n/t';
import { ask } from '../../../messages/ask';
import { prefersOtherModel } from '../../../prompt/commands/agents';
import { commandOf } from '../../../prompt/commands/built-in';
import { mentionText } from '../../../prompt/mentions';
import { type ActNeeds, changeConversation, insertCommand } from '../commands/act';
import { agentsOf, chooseAgent, currentAgent, handoffActions } from '../commands/agents';
import { planActions } from '../commands/plan';

export function planSection(needs: ActNeeds): PlanProps | undefined {
  const { conversation, overlay } = needs;
  const { plan } = conversation.current;
  if (!plan) return undefined;
  return {
    plan,
    actions: planActions(needs),
    onInput: (text) => void conversation.choose({ plan: text }),
    // Fetching the edited plan for the block means a new copy of the library, which is too much for every key.
    onEdited: () => changeConversation(needs, {}).catch((error) => overlay.report('command', error)),
  };
}

export function agentSection(needs: ActNeeds): AgentProps | undefined {
  const { library, conversation, overlay } = needs;
  const agents = agentsOf(needs);
  if (agents.length === 0) return undefined;
  const { head, content } = currentAgent(needs) ?? {};
  const { models = [], handoffs = [], extra = {} } = content ?? {};
  return {
    agents,
    current: head,
    preferredModels: prefersOtherModel(models, library.model) ? models : [],
    hasTools: 'tools' in extra,
    handoffs: conversation.current.opened ? handoffActions(needs, handoffs) : [],
    onChoose: (id) => chooseAgent(needs, id).catch((error) => overlay.report('command', error)),
  };
}

/** The built-in commands, even those whose name an entry has taken. */
export function commandsSection(needs: ActNeeds): CommandsProps {
  const { library, conversation, site, overlay } = needs;
  const { size, plan, summary } = conversation.current;
  const heads = [...library.visible.values()].map(({ head }) => head);
  const hasMemory = !!plan || !!summary || heads.some(({ scope }) => scope.type === 'conversation');
  return {
    commands: heads.flatMap((head) => {
      const name = commandOf(head);
      return name
        ? overlay.action(mentionText({ name }, site.settings.triggers), () => insertCommand(needs, head.id))
        : [];
    }),
    size,
    links: [
      overlay.action(t('memoryTitle'), () => ask('page.openManager', { route: 'memory' })),
      ...(hasMemory ? [overlay.action(t('memoryEndChat'), () => ask('chat.end', library.where))] : []),
    ],
  };
}
