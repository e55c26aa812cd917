import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import { changeConversation } from '@/lib/page/commands/act';
import { planActions } from '@/lib/page/commands/plan';
import { MOST_CHARACTERS } from '@/lib/prompt/commands/documents';
import { download } from '../../ui/download';
import { Button } from './frame';
import { Actions, type SectionProps } from './panel-actions';

/** The conversation's plan. Each edit is kept as it is typed, since the panel can close at any moment. */
export function PanelPlan({ chat, onClose }: SectionProps) {
  const { plan } = chat.conversation.current;
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (field.current && !field.current.matches(':focus')) field.current.value = plan ?? '';
  }, [plan]);
  if (!plan) return null;
  // An emptied field is on its way to new text. Deleting a plan is for the manager.
  const keep = (text: string) =>
    text.trim() && changeConversation(chat, { plan: text }).catch((error) => chat.report('command', error));
  return (
    <section class="group">
      <h3>{t('planTitle')}</h3>
      <textarea
        ref={field}
        rows={7}
        aria-label="plan.md"
        maxLength={MOST_CHARACTERS}
        onInput={(event) => void keep(event.currentTarget.value)}
      />
      <div class="row">
        <Actions actions={planActions(chat)} onClose={onClose} />
        <Button look="link" label={t('planDownload')} onClick={() => download('plan.md', plan, 'text/markdown')} />
      </div>
    </section>
  );
}
