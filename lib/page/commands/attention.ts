import { t } from '../../i18n/t';
import { prefersOtherModel } from '../../prompt/commands/agents';
import { COMMAND } from '../../prompt/commands/built-in';
import { LONG_CONVERSATION } from '../../prompt/commands/documents';
import type { Chat } from '../chat';
import type { Notice } from '../view';
import { action, insertCommand } from './act';
import { currentAgent } from './agents';

function modelNotice(chat: Chat): Notice | undefined {
  const { head, content } = currentAgent(chat) ?? {};
  if (!head || !content || !prefersOtherModel(content.models, chat.model)) return undefined;
  return { text: t('agentPrefers', { name: head.name, models: content.models.join(', ') }) };
}

function sizeNotice(chat: Chat): Notice | undefined {
  if (chat.conversation.current.size <= LONG_CONVERSATION) return undefined;
  const compact = action(chat, t('compactAction'), () => insertCommand(chat, `${COMMAND}compact`));
  return { text: t('compactSuggested'), tone: 'brief', actions: [compact] };
}

/** Keeps a dot on the pill while the agent prefers another model or the conversation is long, and says why once. */
export function watchAttention(chat: Chat): void {
  const { attention, view, conversation } = chat;
  const said = new Set<string>();

  function update(topic: string, notice: Notice | undefined): void {
    if (!!notice === attention.has(topic)) return;
    const key = `${conversation.current.id} ${notice?.text}`;
    if (!notice) {
      attention.delete(topic);
      view.dismiss(topic);
    } else {
      attention.add(topic);
      if (!said.has(key) && view.state.dialog?.kind !== 'panel') view.notify(topic, notice);
      said.add(key);
    }
    chat.changed.emit();
  }

  function check(): void {
    const isOn = !conversation.current.off;
    update('model', isOn ? modelNotice(chat) : undefined);
    update('size', isOn ? sizeNotice(chat) : undefined);
  }

  chat.changed.on(check);
  // The model's name is read again after a click on the page, and only the view hears of that.
  let { model } = chat;
  view.changed.on(() => {
    if (model === chat.model) return;
    ({ model } = chat);
    check();
  });
  check();
}
