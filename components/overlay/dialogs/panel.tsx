import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import type { Chat } from '@/lib/page/chat';
import { Button, type DialogProps, Frame } from './frame';
import { PanelAgent } from './panel-agent';
import { PanelCommands } from './panel-commands';
import { PanelContext } from './panel-context';
import { PanelDelivered } from './panel-delivered';
import { PanelNext } from './panel-next';
import { PanelPlan } from './panel-plan';
import { useChat } from './use-chat';

/** What the next message adds, what the conversation already has, and the choices for this chat. */
export function Panel({ chat, ...frame }: DialogProps & { chat: Chat }) {
  useChat(chat);
  const { conversation, composers, view, site } = chat;
  const { off } = conversation.current;
  const link = (label: string, action: () => void) => (
    <Button
      look="link"
      label={label}
      onClick={() => {
        frame.onClose();
        action();
      }}
    />
  );
  const hidePill = () => {
    site.change({ pill: { ...site.record.pill, hidden: true } });
    chat.changed.emit();
    view.notify('pill', { text: t('panelPillHidden') });
  };
  return (
    <Frame {...frame} title={t('panelTitle')}>
      <div class="content">
        {!off && composers.main && <PanelNext chat={chat} composer={composers.main} />}
        {!off && <PanelPlan chat={chat} onClose={frame.onClose} />}
        {!off && <PanelDelivered chat={chat} onSend={frame.onClose} />}
        {!off && <PanelContext chat={chat} />}
        {!off && <PanelAgent chat={chat} onClose={frame.onClose} />}
        {!off && <PanelCommands chat={chat} onClose={frame.onClose} />}
        <label class="row">
          <input type="checkbox" checked={off} onChange={() => void conversation.update({ off: !off })} />
          {t('panelOff')}
        </label>
      </div>
      <div class="bottom links">
        {!off && link(t('panelPick'), () => chat.pickerWanted.emit())}
        {link(
          t('panelLibrary'),
          () => void ask('page.openManager', { route: 'library' }).catch((error) => chat.report('panel', error)),
        )}
        {link(t('checkTitle'), () => view.set({ dialog: { kind: 'check-site' } }))}
        {link(t('panelHidePill'), hidePill)}
      </div>
    </Frame>
  );
}
