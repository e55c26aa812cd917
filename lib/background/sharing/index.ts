import { z } from '../../entries/zod';
import type { Handlers } from '../../messages/call';
import { proposalSchema } from '../../messages/memory';
import { type Chunk, publishedSchema, type sharingCalls } from '../../messages/sharing';
import { commit } from '../../store/imports/commit';
import { allImports, summaryOf } from '../../store/imports/log';
import { discard, stage } from '../../store/imports/staging';
import { undo } from '../../store/imports/undo';
import { readEntries } from '../../store/listing';
import { changeMeta, readMeta } from '../../store/meta';
import { changeFollow, removePack } from '../../store/packs';
import { listStores, readPage } from '../../store/records';
import { forgetSiteAwaitingGrant } from '../sites';
import { syncAlarms } from './alarms';
import { backupStatus, changeBackupState, snoozeReminder } from './backup-state';
import { outline } from './outline';
import { listPacks } from './packs';
import { backUpToDownloads } from './scheduled-backup';

const IDENTITY = 'ageIdentity';
const PUBLISHED = 'publishedPacks';
const publishedList = z.array(publishedSchema);

/** For changes that may start or end a schedule. They have happened, whatever becomes of the alarms. */
async function thenSyncAlarms<T>(change: Promise<T>): Promise<T> {
  const result = await change;
  await syncAlarms().catch(console.error);
  return result;
}

/** A damaged proposal is kept where only a backup or a rescue reads it. */
function withSoundProposals(chunk: Chunk): Chunk {
  const read = chunk.proposals.map((record) => ({ record, proposal: proposalSchema.safeParse(record).data }));
  const damaged = read.flatMap(({ record, proposal }) =>
    proposal ? [] : { key: `damaged ${record.id}`, value: z.json().parse(record) },
  );
  return { ...chunk, proposals: read.flatMap(({ proposal }) => proposal ?? []), meta: [...chunk.meta, ...damaged] };
}

export const sharingHandlers: Handlers<typeof sharingCalls> = {
  'sharing.outline': outline,
  'sharing.entries': ({ ids }) => readEntries(ids),
  'sharing.expectGrant': forgetSiteAwaitingGrant,

  'import.stage': ({ batch, index, chunk }) => stage(batch, index, withSoundProposals(chunk)),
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
