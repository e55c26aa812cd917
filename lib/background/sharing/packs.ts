import { locate } from '../../formats/address';
import type { PackSummary } from '../../messages/sharing';
import { hasChanged } from '../../remote/has-changed';
import { allImports } from '../../store/imports/log';
import { allHeads } from '../../store/library';
import { allPacks, changeFollow } from '../../store/packs';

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

/** Only notes that the file has changed. A failure leaves all as it was, and the next check by hand explains it. */
export async function checkFollowed(): Promise<void> {
  for (const { id, follow } of await allPacks()) {
    if (!follow?.daily) continue;
    const waiting = await hasChanged(locate(follow.url), follow).catch(() => follow.waiting);
    await changeFollow(id, (current) => current && { ...current, waiting });
  }
}
