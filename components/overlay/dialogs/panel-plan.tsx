import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import { changeConversation } from '@/lib/page/commands/act';
import { planActions } from '@/lib/page/commands/plan';
import { MOST_CHARACTERS } from '@/lib/prompt/commands/documents';
import { Actions, type SectionProps } from './panel-actions';

/** The conversation's plan. Each edit is kept as it is typed, since the panel can close at any moment. */
export function PanelPlan({ chat, onClose }: SectionProps) {
  const { plan } = chat.conversation.current;
  const field = useRef<HTMLTextAreaElement>(null);
  const isEdited = useRef(false);
  useLayoutEffect(() => {
    if (field.current && !field.current.matches(':focus')) field.current.value = plan ?? '';
  }, [plan]);
  // Fetching the edited plan for the block means a new copy of the library, which is too much for every key.
  useLayoutEffect(() => () => refresh(), []);
  function refresh(): void {
    if (isEdited.current) changeConversation(chat, {}).catch((error) => chat.report('command', error));
    isEdited.current = false;
  }
  function keep(text: string): void {
    // An emptied field is on its way to new text. Deleting a plan is for the manager.
    if (!text.trim()) return;
    isEdited.current = true;
    void chat.conversation.update({ plan: text });
  }
  if (!plan) return null;
  return (
    <section class="group">
      <h3>{t('planTitle')}</h3>
      <textarea
        ref={field}
        rows={7}
        aria-label="plan.md"
        maxLength={MOST_CHARACTERS}
        onInput={(event) => keep(event.currentTarget.value)}
        onBlur={refresh}
      />
      <div class="row">
        <Actions actions={planActions(chat)} onClose={onClose} />
        <a class="link" download="plan.md" href={`data:text/markdown,${encodeURIComponent(plan.toWellFormed())}`}>
          {t('planDownload')}
        </a>
      </div>
    </section>
  );
}
