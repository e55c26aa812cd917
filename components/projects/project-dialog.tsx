import { useState } from 'preact/hooks';
import type { Project } from '@/lib/entries/project';
import { Problem } from '@/lib/i18n/problem';
import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import { useAction } from '../app/use-action';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextArea, TextField } from '../ui/field';
import { Failure } from '../ui/notice';
import { readPrefixes } from './prefixes';

export function ProjectDialog({ project, onClose }: { project: Project; onClose: () => void }) {
  const [name, setName] = useState(project.name);
  const [prefixes, setPrefixes] = useState(project.urlPrefixes.join('\n'));
  const { run, busy, error } = useAction();

  function save(event: Event) {
    event.preventDefault();
    void run(async () => {
      if (!name.trim()) throw new Problem('projectsNameMissing');
      await ask('projects.save', { project: { id: project.id, name, urlPrefixes: readPrefixes(prefixes) } });
      onClose();
    });
  }

  return (
    <Dialog title={project.name || t('projectsNew')} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <TextField label={t('editorName')} value={name} onChange={setName} />
        <TextArea
          mono
          label={t('projectsPrefixes')}
          hint={t('projectsPrefixesHint')}
          placeholder="https://chat.example.com/project/acme"
          rows={3}
          value={prefixes}
          onChange={setPrefixes}
        />
        <Failure error={error} />
        <div class="row end">
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button look="primary" type="submit" disabled={busy}>
            {t('librarySave')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
