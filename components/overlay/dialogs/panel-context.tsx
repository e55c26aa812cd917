import { t } from '@/lib/i18n/t';

const UNKNOWN = '?';

export interface ContextProps {
  projects: { id: string; name: string }[];
  /** Undefined while it is not known. */
  project: string | null | undefined;
  mayHaveNoProject: boolean;
  shownModel: string | null;
  /** As the user gave it, where the page shows none. */
  namedModel: string | null;
  boundModels: string[];
  onProject(project: string | null): void;
  onModel(model: string | null): void;
}

/** The project and the model, which decide what this conversation sees. */
export function PanelContext({
  projects,
  project,
  mayHaveNoProject,
  shownModel,
  namedModel,
  boundModels,
  onProject,
  onModel,
}: ContextProps) {
  return (
    <section class="group">
      {projects.length > 0 && (
        <label class="pair">
          {t('panelProject')}
          <select
            value={project === undefined ? UNKNOWN : (project ?? '')}
            onChange={(event) => onProject(event.currentTarget.value || null)}
          >
            {project === undefined && (
              <option value={UNKNOWN} disabled>
                {t('projectChoose')}
              </option>
            )}
            {mayHaveNoProject && <option value="">{t('panelNoProject')}</option>}
            {projects.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {project === undefined && <p class="quiet warning">{t('projectUnknownHint')}</p>}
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
              onChange={(event) => onModel(event.currentTarget.value.trim() || null)}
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
