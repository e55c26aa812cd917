import browser, { type Downloads } from 'webextension-polyfill';
import { writeBackup } from '../../formats/write-backup';
import { type Phrase, Problem, phraseOf } from '../../i18n/problem';
import { withBlobUrl } from '../../messages/blob-urls';
import { listStores, readPage } from '../../store/records';
import { withOffscreenPage } from '../sources/watcher';
import { backupState, changeBackupState } from './backup-state';

/** Resolves once the file is on disk. */
async function download(filename: string, url: string): Promise<void> {
  const { onChanged } = browser.downloads;
  const started = browser.downloads.download({ url, filename, saveAs: false, conflictAction: 'uniquify' });
  let listen: (change: Downloads.OnChangedDownloadDeltaType) => void = () => {};
  try {
    await new Promise<void>((resolve, reject) => {
      started.catch(reject);
      listen = async ({ id, state, error }) => {
        if (id !== (await started.catch(() => undefined))) return;
        if (state?.current === 'complete') resolve();
        if (state?.current === 'interrupted')
          reject(new Problem('backupInterrupted', { reason: error?.current ?? '' }));
      };
      onChanged.addListener(listen);
    });
  } finally {
    onChanged.removeListener(listen);
  }
}

function save(filename: string, file: Blob): Promise<void> {
  if (!import.meta.env.FIREFOX) return withOffscreenPage(() => withBlobUrl(file, (url) => download(filename, url)));
  const url = URL.createObjectURL(file);
  return download(filename, url).finally(() => URL.revokeObjectURL(url));
}

/** Nobody is watching, so a failure is stored for the manager to show. */
export async function backUpToDownloads(): Promise<void> {
  const at = Date.now();
  try {
    if (!(await browser.permissions.contains({ permissions: ['downloads'] })))
      throw new Problem('backupNeedsDownloads');
    const { file, digest, unreadable } = await writeBackup({ stores: listStores, page: readPage }, at);
    if (digest !== (await backupState()).digest) {
      const day = new Date(at).toISOString().slice(0, 10);
      await save(`Sigil/sigil-backup-${day}.json.gz`, file);
    }
    const failure: Phrase | undefined =
      unreadable > 0 ? { key: 'rescueUnreadable', params: { count: unreadable } } : undefined;
    await changeBackupState({ lastAt: at, digest, failure });
  } catch (error) {
    await changeBackupState({ failure: phraseOf(error) });
  }
}
