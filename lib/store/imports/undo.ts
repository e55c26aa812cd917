import type { StoredEntry } from '../../entries/entry';
import { differences, SETTINGS, TEXT_FIELDS } from '../../formats/plan/fields';
import { pick } from '../../formats/values';
import { Problem } from '../../i18n/problem';
import type { Transaction } from '../database';
import { changeLibrary, putEntry, trashEntry } from '../library';
import type { ImportRecord, Touch } from '../sharing-stores';
import { withFreeName } from './names';

/** Resolves to false where the user has edited the text since, which undoing would take from them. */
async function revert(tx: Transaction, { id, before, after }: Touch): Promise<boolean> {
  const current = await tx.objectStore('entries').get(id);
  const revision = async (rev: number): Promise<StoredEntry | undefined> =>
    current?.rev === rev ? current : tx.objectStore('revisions').get([id, rev]);
  if (!current) {
    const trashed = after === 0 && (await tx.objectStore('trash').get(id));
    if (trashed) await putEntry(tx, await withFreeName(tx, trashed.entry));
    return true;
  }
  if (after === 0) return true;
  const [written, earlier] = await Promise.all([revision(after), revision(before)]);
  if (!written || differences(written, current, TEXT_FIELDS).length > 0) return false;
  if (before === 0) await trashEntry(tx, id);
  else if (earlier) {
    const chosenSince = pick(current, differences(written, current, ['name', ...SETTINGS]));
    await putEntry(tx, await withFreeName(tx, { ...earlier, ...chosenSince }));
  }
  return before === 0 || !!earlier;
}

async function revertPacks(tx: Transaction, { id, packs, packsBefore }: ImportRecord): Promise<void> {
  const later = await tx.objectStore('imports').getAll(IDBKeyRange.lowerBound(id, true));
  const store = tx.objectStore('packs');
  for (const name of packs) {
    if (later.some((other) => other.packs.includes(name))) throw new Problem('importUndoNewerFirst', { name });
    const [before, current] = [packsBefore.find((pack) => pack.id === name), await store.get(name)];
    await (before ? store.put({ ...before, follow: (current ?? before).follow }) : store.delete(name));
  }
}

async function dropEmptyProjects(tx: Transaction, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const used = new Set(
    (await tx.objectStore('heads').getAll()).map(({ scope }) => scope.type === 'project' && scope.id),
  );
  await Promise.all(ids.filter((id) => !used.has(id)).map((id) => tx.objectStore('projects').delete(id)));
}

export function undo(id: string): Promise<{ kept: number }> {
  return changeLibrary(
    async (tx) => {
      const record = await tx.objectStore('imports').get(id);
      if (!record) throw new Problem('importUndoGone');
      await revertPacks(tx, record);
      // What was added gives up its name before anything else needs it.
      const added = record.touches.filter(({ before }) => before === 0);
      const reverted = await Promise.all(added.map((touch) => revert(tx, touch)));
      for (const touch of record.touches.filter(({ before }) => before > 0).reverse())
        reverted.push(await revert(tx, touch));
      await dropEmptyProjects(tx, record.projectsAdded);
      await tx.objectStore('imports').delete(id);
      return { kept: reverted.filter((done) => !done).length };
    },
    ['imports', 'packs'],
  );
}
