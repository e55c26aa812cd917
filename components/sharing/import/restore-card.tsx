import type { Backup } from '@/lib/formats/backup-lists';
import { t } from '@/lib/i18n/t';
import { dateAndTime } from '../../library/words';
import { Button } from '../../ui/button';
import { Failure } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Card } from '../../ui/screen';
import { writeAll } from '../transfer';
import { useTask } from '../use-task';
import { countsOf } from './history';

interface RestoreProps {
  source: string;
  backup: Backup;
  onDone: (outcome: string) => void;
}

export function RestoreCard({ source, backup: { createdAt, ...lists }, onDone }: RestoreProps) {
  const task = useTask();
  const { entries, revisions, trash, projects, sites, conversations } = lists;
  const restore = () =>
    task.run(async (control) => {
      const summary = await writeAll(lists, source || t('importPastedText'), control);
      onDone(
        [
          t('backupRestored'),
          countsOf(summary),
          sites.some(({ enabled }) => enabled) ? t('backupEnableSites') : '',
        ].join(' '),
      );
    });
  return (
    <Card title={createdAt ? t('backupOf', { time: dateAndTime(createdAt) }) : source}>
      <p>
        {t('backupHolds', {
          entries: entries.length,
          revisions: revisions.length,
          trash: trash.length,
          projects: projects.length,
          sites: sites.length,
          conversations: conversations.length,
        })}
      </p>
      <p class="small muted">{t('backupRestoreHint')}</p>
      <Failure error={task.error} />
      {task.busy ? (
        <Progress
          label={t('importWriting')}
          done={task.done}
          total={task.total}
          onCancel={task.total ? task.cancel : undefined}
        />
      ) : (
        <div class="row end">
          <Button look="primary" onClick={restore}>
            {t('backupRestore')}
          </Button>
        </div>
      )}
    </Card>
  );
}
