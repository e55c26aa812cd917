import { useState } from 'preact/hooks';
import type { Project } from '@/lib/entries/project';
import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import { hrefOf } from '../app/navigation';
import { useAction } from '../app/use-action';
import { useLibrary } from '../library/use-library';
import { Button, LinkButton } from '../ui/button';
import { Confirm } from '../ui/dialog';
import { EmptyState } from '../ui/empty-state';
import { Failure } from '../ui/notice';
import { Screen } from '../ui/screen';
import { toast } from '../ui/toast';
import { ProjectDialog } from './project-dialog';

async function remove(project: Project): Promise<void> {
  const ids = await ask('projects.remove', { id: project.id });
  toast(t('projectsDeleted', { name: project.name }), async () => {
    await ask('projects.save', { project });
    await ask('library.restore', { ids });
  });
}

export default function ProjectsScreen() {
  const { heads, projects, complete, error: loadError } = useLibrary();
  const [edited, setEdited] = useState<Project>();
  const [doomed, setDoomed] = useState<Project>();
  const { run, error } = useAction();
  const sizeOf = ({ id }: Project) => heads.filter(({ scope }) => scope.type === 'project' && scope.id === id).length;
  const create = (
    <Button look="primary" icon="add" onClick={() => setEdited({ id: crypto.randomUUID(), name: '', urlPrefixes: [] })}>
      {t('projectsNew')}
    </Button>
  );

  return (
    <Screen title={t('projectsTitle')} actions={projects.length > 0 && create}>
      <Failure error={loadError ?? error} />
      {complete && projects.length === 0 && (
        <EmptyState icon="folder" title={t('projectsEmpty')} text={t('projectsExplained')}>
          {create}
        </EmptyState>
      )}
      {projects.length > 0 && (
        <>
          <p class="muted">{t('projectsExplained')}</p>
          <ul class="card rows">
            {projects.map((project) => {
              const { id, name, urlPrefixes } = project;
              return (
                <li key={id}>
                  <div class="grow">
                    <h2 class="clip">{name}</h2>
                    <p class="small muted clip">{urlPrefixes.join(', ') || t('projectsByPill')}</p>
                  </div>
                  {complete && (
                    <a class="small" href={hrefOf('library', { project: id })}>
                      {t('entryCount', { count: sizeOf(project) })}
                    </a>
                  )}
                  <LinkButton
                    look="quiet"
                    icon="add"
                    label={t('projectsAddEntry', { name })}
                    href={hrefOf('edit', { project: id })}
                  />
                  <LinkButton
                    look="quiet"
                    icon="tag"
                    label={t('tagsFor', { name })}
                    href={hrefOf('tags', { project: id })}
                  />
                  <Button
                    look="quiet"
                    icon="edit"
                    label={t('projectsEdit', { name })}
                    onClick={() => setEdited(project)}
                  />
                  <Button
                    look="quiet"
                    icon="trash"
                    label={t('libraryDeleteOne', { name })}
                    onClick={() => setDoomed(project)}
                  />
                </li>
              );
            })}
          </ul>
        </>
      )}
      {edited && <ProjectDialog project={edited} onClose={() => setEdited(undefined)} />}
      {doomed && (
        <Confirm
          title={t('libraryDeleteOne', { name: doomed.name })}
          action={t('libraryDelete')}
          onConfirm={() => run(() => remove(doomed))}
          onClose={() => setDoomed(undefined)}
        >
          {t('projectsDeleteText')}
        </Confirm>
      )}
    </Screen>
  );
}
