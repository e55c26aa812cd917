import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import { hrefOf } from '../app/navigation';
import { useAsk } from '../app/use-ask';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

/** Quiet lines above the library: a backup that is due, and packs with an update to review. Usually nothing. */
export function Reminders() {
  const { value: status, reload } = useAsk('backup.status', {});
  const waiting = useAsk('packs.list', {}).value?.filter(({ follow }) => follow?.waiting);
  return (
    <>
      {waiting?.map(({ id, name }) => (
        <Notice key={id} tone="accent">
          <a href={hrefOf('import', { pack: id })}>{t('packReviewUpdate', { name })}</a>
        </Notice>
      ))}
      {status?.remind && (
        <div class="row small muted">
          <p class="grow">
            {status.failure ? t('backupIsFailing') : t('backupUnsaved', { count: status.unsaved })}{' '}
            <a href={hrefOf('share')}>{t('backupNow')}</a>
          </p>
          <Button
            look="quiet"
            icon="close"
            label={t('backupLater')}
            onClick={() => ask('backup.snooze', {}).finally(reload)}
          />
        </div>
      )}
    </>
  );
}
