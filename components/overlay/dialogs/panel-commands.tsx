import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import { action, insertCommand } from '@/lib/page/commands/act';
import { commandOf } from '@/lib/prompt/commands/built-in';
import { LONG_CONVERSATION } from '@/lib/prompt/commands/documents';
import { mentionText } from '@/lib/prompt/mentions';
import { Actions, type SectionProps } from './panel-actions';

/** The built-in commands, even those whose name an entry has taken, and how large the conversation has grown. */
export function PanelCommands({ chat, onClose }: SectionProps) {
  const { library, conversation, site } = chat;
  const { size, plan, summary } = conversation.current;
  const heads = [...library.visible(chat.model).values()].map(({ head }) => head);
  const commands = heads.flatMap((head) => {
    const name = commandOf(head);
    return name ? action(chat, mentionText({ name }, site.settings.triggers), () => insertCommand(chat, head.id)) : [];
  });
  const hasMemory = !!plan || !!summary || heads.some(({ scope }) => scope.type === 'conversation');
  const links = [
    action(chat, t('memoryTitle'), () => ask('page.openManager', { route: 'memory' })),
    ...(hasMemory ? [action(chat, t('memoryEndChat'), () => ask('chat.end', library.where))] : []),
  ];
  const isLong = size > LONG_CONVERSATION;
  return (
    <section class="group">
      <h3>{t('commandsTitle')}</h3>
      <div class="row">
        <Actions actions={commands} onClose={onClose} />
      </div>
      {size > 0 && (
        <p class={isLong ? 'quiet warning' : 'quiet'}>
          {t('compactSize', { amount: t('tokenCount', { count: size }) })} {isLong && t('compactSuggested')}
        </p>
      )}
      <div class="row links">
        <Actions look="link" actions={links} onClose={onClose} />
      </div>
    </section>
  );
}
