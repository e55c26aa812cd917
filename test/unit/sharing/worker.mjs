import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { chunksOf } from '@/components/sharing/chunks';
import { sharingHandlers } from '@/lib/background/sharing';
import { writeBackup } from '@/lib/formats/backup';
import { backupListsOf } from '@/lib/formats/dump';
import { takeSnapshot } from '@/lib/formats/snapshot';
import { chunkSchema } from '@/lib/messages/sharing';
import { database } from '@/lib/store/database';
import { commit } from '@/lib/store/imports/commit';
import { changeLibrary } from '@/lib/store/library';
import { listStores, readPage } from '@/lib/store/records';
import { read } from '../formats/read.mjs';

vi.mock('webextension-polyfill', () => ({ default: {} }));

export const all = async (store) => (await database()).getAll(store);

export async function wipe() {
  const stores = [...(await database()).objectStoreNames];
  await changeLibrary((tx) => Promise.all(stores.map((store) => tx.objectStore(store).clear())), stores);
}

export async function stageAll(lists) {
  const [batch, chunks] = [crypto.randomUUID(), chunksOf(lists)];
  for (const [index, chunk] of chunks.entries())
    await sharingHandlers['import.stage']({
      batch,
      index,
      chunk: chunkSchema.parse(JSON.parse(JSON.stringify(chunk))),
    });
  return [batch, chunks.length];
}

export const write = async (lists) => commit(...(await stageAll(lists)), 'a file');

export const snapshot = () => takeSnapshot({ stores: listStores, page: readPage });

export const backUp = async () => writeBackup(backupListsOf((await snapshot()).rows), 1).join('');

export async function restore(text) {
  const { backups, failures } = await read({ 'backup.json': text });
  if (failures.length > 0) throw new Error(JSON.stringify(failures));
  const { createdAt: _createdAt, ...lists } = backups[0].backup;
  return write(lists);
}
