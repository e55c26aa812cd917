import { isSite } from '@/lib/entries/visibility';
import { t } from '@/lib/i18n/t';
import type { Chat } from '@/lib/page/chat';

/** The project and the model, which decide what this conversation sees. */
export function PanelContext({ chat }: { chat: Chat }) {
  const { conversation, library, shownModel } = chat;
  const { current } = conversation;
  const boundModels = new Set(
    [...library.visible(chat.model).values()].flatMap(({ head }) =>
      head.boundTo.flatMap(({ site, model }) => (model && isSite(site, location.origin) ? [model] : [])),
    ),
  );
  // A running conversation gets what now applies with its next message.
  const change = (fields: { project?: string | null; model?: string | null }) =>
    void conversation.update({ ...fields, resend: current.opened ? (current.resend ?? 'update') : null });

  return (
    <section class="group">
      {library.projects.length > 0 && (
        <label class="pair">
          {t('panelProject')}
          <select
            value={library.project ?? ''}
            onChange={(event) => change({ project: event.currentTarget.value || null })}
          >
            {!library.projectHere && <option value="">{t('panelNoProject')}</option>}
            {library.projects.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {shownModel ? (
        <div class="pair">
          {t('panelModel')}
          <span class="name">{shownModel}</span>
        </div>
      ) : (
        <>
          <label class="pair">
            {t('panelModel')}
            <input
              list="bound-models"
              maxLength={200}
              defaultValue={current.model ?? ''}
              onChange={(event) => change({ model: event.currentTarget.value.trim() || null })}
            />
          </label>
          <datalist id="bound-models">
            {[...boundModels].map((model) => (
              <option key={model} value={model} />
            ))}
          </datalist>
          <p class={boundModels.size > 0 && !current.model ? 'quiet warning' : 'quiet'}>{t('panelModelUnknown')}</p>
        </>
      )}
    </section>
  );
}
