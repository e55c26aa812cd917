import { t } from '@/lib/i18n/t';
import type { Chat } from '@/lib/page/chat';
import { appendToDraft } from '@/lib/page/composer/fill';
import { isBuiltIn } from '@/lib/prompt/commands/built-in';
import { standingOf } from '@/lib/prompt/drift';
import { isEmpty, select } from '@/lib/prompt/select';
import { Button } from './frame';

/** What the conversation already has, and how that differs from the library now. */
export function PanelDelivered({ chat, onSend }: { chat: Chat; onSend(): void }) {
  const { conversation, library, composers, site, sender } = chat;
  const { current } = conversation;
  if (!current.opened) return null;
  const visible = library.visible(chat.model);
  const settings = { ...site.settings, repeatEvery: null };
  const hasUpdate = !isEmpty(select({ visible, conversation: { ...current, resend: 'update' }, settings, wanted: [] }));

  /** With a draft in the composer it rides on that message. With none it goes at once. */
  async function resend(what: 'update' | 'again'): Promise<void> {
    const composer = composers.main;
    void conversation.update({ resend: what });
    if (!composer?.isEmpty) return;
    onSend();
    if (await appendToDraft(composer, t('panelResendWords'))) await sender.send(composer);
  }

  return (
    <section class="group">
      <h3>{t('panelHas')}</h3>
      <ul>
        {current.delivered.map((item) => {
          const standing = standingOf(item, visible);
          return (
            <li key={`${item.id}/${item.path}`}>
              <span class="name">{item.path ? `${item.name}/${item.path}` : item.name}</span>
              {item.pack && <span class="badge">{item.pack}</span>}
              <span class={standing === 'current' ? 'cost' : 'cost warning'}>
                {standing === 'current'
                  ? !isBuiltIn(item) && t('panelRevision', { rev: item.rev })
                  : t(standing === 'changed' ? 'panelChanged' : 'panelGone')}
              </span>
            </li>
          );
        })}
        {current.listed && current.listed !== '0' && <li class="quiet">{t('panelHasIndex')}</li>}
      </ul>
      {current.resend ? (
        <div class="row">
          <span class="quiet">{t('panelResendQueued')}</span>
          <Button look="link" label={t('undo')} onClick={() => void conversation.update({ resend: null })} />
        </div>
      ) : (
        <div class="row">
          <Button
            look={hasUpdate ? 'button primary' : 'button'}
            label={t('panelSendUpdate')}
            disabled={!hasUpdate}
            onClick={() => void resend('update')}
          />
          <Button label={t('panelSendAgain')} onClick={() => void resend('again')} />
        </div>
      )}
    </section>
  );
}
