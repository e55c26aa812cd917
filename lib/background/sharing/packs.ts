import type { Pack } from '../../formats/pack';
import { isWebPage } from '../../formats/web-page';
import type { ImportSummary, PackSummary } from '../../messages/sharing';
import { digestOf, fetchFile } from '../../remote/fetch-file';
import { database, transact } from '../../store/database';
import { allHeads, changeLibrary, trashEntry } from '../../store/library';
import { allImports, log, newRecord } from './import-log';

export const allPacks = async (): Promise<Pack[]> => (await database()).getAll('packs');

export async function listPacks(): Promise<PackSummary[]> {
  const [packs, heads, imports] = await Promise.all([allPacks(), allHeads(), allImports()]);
  return packs.map(({ base: _base, ...pack }) => {
    const latest = imports.find((record) => record.packs.includes(pack.id));
    const before = latest?.packsBefore.find(({ id }) => id === pack.id);
    return {
      ...pack,
      entries: heads.filter((head) => head.pack?.name === pack.name).length,
      rollback: latest && before && { id: latest.id, version: before.version },
    };
  });
}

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

/** Only notes that the file has changed. A failure leaves all as it was, and the next check by hand explains it. */
export async function checkFollowed(): Promise<void> {
  for (const { id, follow } of await allPacks()) {
    const file = follow?.daily && (await fetchFile(follow.url).catch(() => undefined));
    if (!file || isWebPage(await file.slice(0, 2000).text())) continue;
    const digest = await digestOf(file);
    await changeFollow(id, (current) => current && { ...current, waiting: current.digest !== digest });
  }
}
