import { t } from '@/lib/i18n/t';
import { agentsOf, chooseAgent, currentAgent, handoffActions } from '@/lib/page/commands/agents';
import { prefersOtherModel } from '@/lib/prompt/commands/agents';
import { Actions, type SectionProps } from './panel-actions';

/** The conversation's role, with what it prefers and the next steps that it offers. */
export function PanelAgent({ chat, onClose }: SectionProps) {
  const agents = agentsOf(chat);
  if (agents.length === 0) return null;
  const { head, content } = currentAgent(chat) ?? {};
  const { models = [], handoffs = [], extra = {} } = content ?? {};
  const choose = (id: string) => chooseAgent(chat, id || null).catch((error) => chat.report('command', error));
  return (
    <section class="group">
      <label class="pair">
        {t('agentLabel')}
        <select value={head?.id ?? ''} onChange={(event) => void choose(event.currentTarget.value)}>
          <option value="">{t('agentNone')}</option>
          {agents.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {head && prefersOtherModel(models, chat.model) && (
        <p class="quiet warning">{t('agentPrefers', { name: head.name, models: models.join(', ') })}</p>
      )}
      {'tools' in extra && <p class="quiet">{t('agentTools')}</p>}
      {handoffs.length > 0 && chat.conversation.current.opened && (
        <div class="row">
          <Actions actions={handoffActions(chat, handoffs)} onClose={onClose} />
        </div>
      )}
    </section>
  );
}
