import { useState } from 'preact/hooks';
import { isInterrupted, isOpen } from '@/lib/files/change';
import { requestFolder } from '@/lib/folders/access';
import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import type { ChangeView } from '@/lib/messages/files';
import { useAction } from '../../app/use-action';
import { Button } from '../../ui/button';
import { download } from '../../ui/download';
import { Failure, Status } from '../../ui/notice';
import { FileDiff } from './file-diff';
import { STATES } from './states';

const patchName = ({ id, state }: Pick<ChangeView, 'id' | 'state'>) =>
  `sigil-${id.slice(0, 8)}${state === 'undone' ? '-undo' : ''}.patch`;

async function downloadPatch(id: string): Promise<void> {
  const change = await ask('files.change', { id });
  if (change.state !== 'applied' && change.state !== 'undone') return;
  const patch = await ask('files.patch', { id });
  download(
    patchName(change),
    Uint8Array.from(patch, (byte) => byte.charCodeAt(0)),
    'text/x-diff',
  );
}

function outcomeOf(change: ChangeView): string | undefined {
  const { state, isPatch, wasInterrupted, conflicts, files } = change;
  const paths = conflicts.join(', ');
  if (isInterrupted(change)) return t('reviewInterrupted');
  if (wasInterrupted && paths) return t('reviewRecoveredAround', { paths });
  if (wasInterrupted) return t(state === 'applied' ? 'reviewRecoveredFinished' : 'reviewRecoveredUndone');
  if (isPatch && (state === 'applied' || state === 'undone')) return t('reviewPatchReady', { file: patchName(change) });
  if (state === 'applied') return t('reviewAppliedText', { count: files.filter((file) => !file.isRejected).length });
  if (state === 'stale') return t('reviewStale', { paths });
  if (state === 'undone') return t('reviewUndoneText');
  return state === 'proposed' ? undefined : t(state === 'failed' ? 'reviewFailed' : 'reviewRejectedText');
}

/** One change: each file's diff, and what can be done with it now. */
export function ChangeReview({ change }: { change: ChangeView }) {
  const { id, project, state, files, isPatch } = change;
  const paths = files.map(({ path }) => path);
  const [rejected, setRejected] = useState(files.filter((file) => file.isRejected).map(({ path }) => path));
  const { run, busy, error } = useAction();
  const count = paths.length - rejected.length;

  /** The grant is asked for here, within the click, since the worker cannot ask. */
  const write = (call: () => Promise<unknown>) =>
    run(async () => {
      if (!isPatch) await requestFolder(project, 'readwrite');
      await call();
      if (isPatch) await downloadPatch(id);
    });
  const accept = (path: string, isAccepted: boolean) =>
    setRejected(isAccepted ? rejected.filter((other) => other !== path) : [...rejected, path]);
  const reject = () => {
    setRejected(paths);
    return run(() => ask('files.decide', { id, rejected: paths }));
  };

  return (
    <>
      {files.map((file) => (
        <FileDiff
          key={file.path}
          file={file}
          isAccepted={isOpen(change) ? !rejected.includes(file.path) : !file.isRejected}
          onAccept={isOpen(change) ? (isAccepted) => accept(file.path, isAccepted) : undefined}
        />
      ))}
      <div class="review-actions stack">
        <Status tone={STATES[state].tone}>{!busy && outcomeOf(change)}</Status>
        <Failure error={error} />
        <div class="row wrap end">
          {change.wasInterrupted && (
            <Button onClick={() => run(() => ask('files.acknowledge', { id }))}>{t('appDismiss')}</Button>
          )}
          {isPatch && (state === 'applied' || state === 'undone') && (
            <Button icon="download" onClick={() => run(() => downloadPatch(id))}>
              {t('reviewDownloadAgain')}
            </Button>
          )}
          {state === 'applied' && (
            <Button disabled={busy} onClick={() => write(() => ask('files.undo', { id }))}>
              {t('undo')}
            </Button>
          )}
          {state === 'proposed' && (
            <Button disabled={busy} onClick={reject}>
              {t('reviewRejectAll')}
            </Button>
          )}
          {isOpen(change) && (
            <Button
              look={state === 'proposed' ? 'primary' : 'plain'}
              disabled={busy || count === 0}
              onClick={() => write(() => ask('files.decide', { id, rejected }))}
            >
              {isPatch ? t('reviewDownload') : t('reviewApply', { count })}
            </Button>
          )}
          {isInterrupted(change) && !busy && (
            <Button look="primary" onClick={() => write(() => ask('files.changes', {}))}>
              {t('reviewSettle')}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
