import browser, { type Downloads } from 'webextension-polyfill';
import { writeBackup } from '../../formats/backup';
import { backupListsOf } from '../../formats/dump';
import { takeSnapshot } from '../../formats/snapshot';
import { type Phrase, Problem, phraseOf } from '../../i18n/problem';
import { digestOf } from '../../remote/digest';
import { listStores, readPage } from '../../store/records';
import { backupState, changeBackupState } from './backup-state';

/** A service worker has no object URLs, and Firefox downloads no data URLs. */
function urlOf(file: Blob): Promise<string> {
  if (import.meta.env.FIREFOX) return Promise.resolve(URL.createObjectURL(file));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Resolves once the file is on disk. It listens, since an answer to `downloads.search` repeats the whole data URL. */
async function save(filename: string, file: Blob): Promise<void> {
  const url = await urlOf(file);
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
    if (import.meta.env.FIREFOX) URL.revokeObjectURL(url);
  }
}

/** Nobody is watching, so a failure is stored for the manager to show. */
export async function backUpToDownloads(): Promise<void> {
  const at = Date.now();
  try {
    if (!(await browser.permissions.contains({ permissions: ['downloads'] })))
      throw new Problem('backupNeedsDownloads');
    const { rows, unreadable } = await takeSnapshot({ stores: listStores, page: readPage });
    const [head = '', ...lists] = writeBackup(backupListsOf(rows), at);
    const contents = new Blob(lists);
    const digest = await digestOf(contents);
    if (digest !== (await backupState()).digest) {
      const day = new Date(at).toISOString().slice(0, 10);
      await save(`Sigil/sigil-backup-${day}.json`, new Blob([head, contents], { type: 'application/json' }));
    }
    const failure: Phrase | undefined =
      unreadable > 0 ? { key: 'rescueUnreadable', params: { count: unreadable } } : undefined;
    await changeBackupState({ lastAt: at, digest, failure });
  } catch (error) {
    await changeBackupState({ failure: phraseOf(error) });
  }
}
