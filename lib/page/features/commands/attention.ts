import type { Notice } from '@/components/overlay/view';
import { t } from '../../../i18n/t';
import { prefersOtherModel } from '../../../prompt/commands/agents';
import { COMMAND } from '../../../prompt/commands/built-in';
import { LONG_CONVERSATION } from '../../../prompt/commands/documents';
import { onChange } from '../../dom/on-change';
import { type ActNeeds, insertCommand } from './act';
import { currentAgent } from './agents';

interface Needs extends ActNeeds {
  lifetime: AbortSignal;
}

function modelNotice(needs: Needs): Notice | undefined {
  const { head, content } = currentAgent(needs) ?? {};
  if (!head || !content || !prefersOtherModel(content.models, needs.library.model)) return undefined;
  return { text: t('agentPrefers', { name: head.name, models: content.models.join(', ') }) };
}

function sizeNotice(needs: Needs): Notice | undefined {
  if (needs.conversation.current.size <= LONG_CONVERSATION) return undefined;
  const compact = needs.overlay.action(t('compactAction'), () => insertCommand(needs, `${COMMAND}compact`));
  return { text: t('compactSuggested'), tone: 'brief', actions: [compact] };
}

/** Keeps a dot on the pill while the agent prefers another model or the conversation is long, and says why once. */
export function watchAttention(needs: Needs): void {
  const { overlay, conversation, library, site, lifetime } = needs;
  const said = new Set<string>();

  function update(topic: string, notice: Notice | undefined): void {
    const topics = overlay.attention.peek();
    if (!!notice === topics.includes(topic)) return;
    overlay.attention.value = notice ? [...topics, topic] : topics.filter((other) => other !== topic);
    const key = `${conversation.current.id} ${notice?.text}`;
    if (!notice) overlay.dismiss(topic);
    else if (!said.has(key) && overlay.current.dialog !== 'panel') overlay.notify(topic, notice);
    said.add(key);
  }

  function check(): void {
    const isOn = !conversation.current.off;
    update('model', isOn ? modelNotice(needs) : undefined);
    update('size', isOn ? sizeNotice(needs) : undefined);
  }

  onChange<unknown>([conversation.record, library.version, site.model], check, lifetime);
  check();
}
