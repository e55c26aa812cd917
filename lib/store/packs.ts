import type { Pack } from '../formats/pack';
import type { ImportSummary } from '../messages/sharing';
import { database, transact } from './database';
import { log, newRecord } from './imports/log';
import { changeLibrary, trashEntry } from './library';

export const allPacks = async (): Promise<Pack[]> => (await database()).getAll('packs');

export function changeFollow(id: string, change: (follow: Pack['follow']) => Pack['follow']): Promise<void> {
  return transact(['packs'], async (tx) => {
    const pack = await tx.objectStore('packs').get(id);
    if (pack) await tx.objectStore('packs').put({ ...pack, follow: change(pack.follow) });
  });
}

export function removePack(id: string): Promise<ImportSummary> {
  return changeLibrary(
    async (tx) => {
      const pack = await tx.objectStore('packs').get(id);
      const heads = (await tx.objectStore('heads').getAll()).filter((head) => head.pack?.name === id);
      await Promise.all([tx.objectStore('packs').delete(id), ...heads.map((head) => trashEntry(tx, head.id))]);
      const touches = heads.map((head) => ({ id: head.id, before: head.rev, after: 0 }));
      return log(tx, {
        ...newRecord(id),
        removed: heads.length,
        touches,
        packs: [id],
        packsBefore: pack ? [pack] : [],
      });
    },
    ['packs', 'imports'],
  );
}
