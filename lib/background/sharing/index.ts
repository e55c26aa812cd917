import { z } from '../../entries/zod';
import type { Handlers } from '../../messages/call';
import { publishedSchema, type sharingCalls } from '../../messages/sharing';
import { changeMeta, readMeta } from '../../store/meta';
import { listStores, readPage } from '../../store/records';
import { forgetSiteAwaitingGrant } from '../sites';
import { syncAlarms } from './alarms';
import { backupStatus, changeBackupState, snoozeReminder } from './backup-state';
import { commit } from './commit';
import { allImports, summaryOf } from './import-log';
import { changeFollow, listPacks, removePack } from './packs';
import { outline, readEntries } from './read-library';
import { backUpToDownloads } from './scheduled-backup';
import { discard, stage } from './staging';
import { undo } from './undo';

const IDENTITY = 'ageIdentity';
const PUBLISHED = 'publishedPacks';
const publishedList = z.array(publishedSchema);

/** For changes that may start or end a schedule. They have happened, whatever becomes of the alarms. */
async function thenSyncAlarms<T>(change: Promise<T>): Promise<T> {
  const result = await change;
  await syncAlarms().catch(console.error);
  return result;
}

export const sharingHandlers: Handlers<typeof sharingCalls> = {
  'sharing.outline': outline,
  'sharing.entries': ({ ids }) => readEntries(ids),
  'sharing.expectGrant': forgetSiteAwaitingGrant,

  'import.stage': ({ batch, index, chunk }) => stage(batch, index, chunk),
  'import.commit': ({ batch, chunks, label }) => thenSyncAlarms(commit(batch, chunks, label)),
  'import.discard': ({ batch }) => discard(batch),
  'import.list': async () => (await allImports()).map(summaryOf),
  'import.undo': ({ id }) => thenSyncAlarms(undo(id)),

  'packs.list': listPacks,
  'packs.follow': ({ id, follow }) => thenSyncAlarms(changeFollow(id, () => follow)),
  'packs.remove': ({ id }) => thenSyncAlarms(removePack(id)),
  'packs.published': async () => (await readMeta(PUBLISHED, publishedList)) ?? [],
  'packs.notePublished': ({ published }) =>
    changeMeta(PUBLISHED, publishedList, (list = []) => [
      published,
      ...list.filter(({ name }) => name !== published.name),
    ]),

  'identity.read': async () => (await readMeta(IDENTITY, z.string())) ?? null,
  'identity.keep': ({ identity }) => changeMeta(IDENTITY, z.string(), (kept) => kept ?? identity),

  'backup.status': backupStatus,
  'backup.made': ({ at }) => changeBackupState({ lastAt: at }),
  'backup.snooze': snoozeReminder,
  async 'backup.schedule'({ schedule }) {
    await changeBackupState({ schedule, digest: undefined, failure: undefined });
    // The first one is made at once, so that the user sees whether it works.
    if (schedule !== 'off') await backUpToDownloads();
    await syncAlarms();
  },

  'records.stores': listStores,
  'records.page': ({ store, after }) => readPage(store, after),
};
