import { t } from '@/lib/i18n/t';

export interface ContextProps {
  projects: { id: string; name: string }[];
  project: string | null;
  mayHaveNoProject: boolean;
  shownModel: string | null;
  /** As the user gave it, where the page shows none. */
  namedModel: string | null;
  boundModels: string[];
  onChange(choice: { project?: string | null; model?: string | null }): void;
}

/** The project and the model, which decide what this conversation sees. */
export function PanelContext({
  projects,
  project,
  mayHaveNoProject,
  shownModel,
  namedModel,
  boundModels,
  onChange,
}: ContextProps) {
  return (
    <section class="group">
      {projects.length > 0 && (
        <label class="pair">
          {t('panelProject')}
          <select value={project ?? ''} onChange={(event) => onChange({ project: event.currentTarget.value || null })}>
            {mayHaveNoProject && <option value="">{t('panelNoProject')}</option>}
            {projects.map(({ id, name }) => (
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
              defaultValue={namedModel ?? ''}
              onChange={(event) => onChange({ model: event.currentTarget.value.trim() || null })}
            />
          </label>
          <datalist id="bound-models">
            {boundModels.map((model) => (
              <option key={model} value={model} />
            ))}
          </datalist>
          <p class={boundModels.length > 0 && !namedModel ? 'quiet warning' : 'quiet'}>{t('panelModelUnknown')}</p>
        </>
      )}
    </section>
  );
}
