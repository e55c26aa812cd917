import type { Project } from '../../entries/project';
import { foldCase } from '../../entries/search';
import type { Pack } from '../../formats/pack';
import { differences } from '../../formats/plan/fields';
import type { Step } from '../../formats/plan/step';
import { isSame } from '../../formats/values';
import { Problem } from '../../i18n/problem';
import type { ImportSummary } from '../../messages/sharing';
import type { Transaction } from '../database';
import { changeLibrary, putEntry, trashEntry } from '../library';
import { allProjects } from '../projects';
import type { ImportRecord } from '../sharing-stores';
import { log, newRecord } from './log';
import { apart } from './names';
import { Restore } from './restore';
import { takeChunk } from './staging';

/** No two projects may share a name or an address, so a newcomer gives way. */
async function addProjects(tx: Transaction, projects: Project[], record: ImportRecord): Promise<void> {
  if (projects.length === 0) return;
  const known = await allProjects(tx);
  const ids = new Set(known.map(({ id }) => id));
  const names = new Set(known.map(({ name }) => foldCase(name)));
  const prefixes = new Set(known.flatMap(({ urlPrefixes }) => urlPrefixes));
  for (const project of projects) {
    if (ids.has(project.id)) continue;
    let { name } = project;
    for (let number = 2; names.has(foldCase(name)); number++) name = `${project.name.slice(0, 90)} ${number}`;
    const urlPrefixes = project.urlPrefixes.filter((prefix) => !prefixes.has(prefix));
    await tx.objectStore('projects').put({ ...project, name, urlPrefixes });
    record.projectsAdded.push(project.id);
    ids.add(project.id);
    names.add(foldCase(name));
    for (const prefix of urlPrefixes) prefixes.add(prefix);
  }
}

async function putPack(tx: Transaction, pack: Pack, record: ImportRecord): Promise<void> {
  const packs = tx.objectStore('packs');
  const before = await packs.get(pack.id);
  await packs.put(pack);
  if (isSame({ ...before, follow: null }, { ...pack, follow: null })) return;
  record.packs.push(pack.id);
  if (before) record.packsBefore.push(before);
}

async function applyStep(tx: Transaction, step: Step, record: ImportRecord): Promise<void> {
  const id = 'put' in step ? step.put.id : step.remove;
  const current = await tx.objectStore('entries').get(id);
  if ((current?.rev ?? 0) !== step.rev) throw new Problem('importStale');
  if ('remove' in step) {
    await trashEntry(tx, id);
    record.touches.push({ id, before: step.rev, after: 0 });
    record.removed++;
    return;
  }
  const { rev } = await putEntry(tx, step.put);
  record.touches.push({ id, before: step.rev, after: rev });
  if (!current) record.added++;
  // An entry that only names its pack's new version does not count as changed.
  else if (differences(current, step.put).length > 0) record.replaced++;
}

/** Side by side, which is several times faster. Removals go first, since they free names. */
async function applySteps(tx: Transaction, steps: Step[], record: ImportRecord): Promise<void> {
  await Promise.all(steps.filter((step) => 'remove' in step).map((step) => applyStep(tx, step, record)));
  const [together, afterwards] = apart(
    steps.filter((step) => 'put' in step),
    ({ put }) => put,
  );
  await Promise.all(together.map((step) => applyStep(tx, step, record)));
  for (const step of afterwards) await applyStep(tx, step, record);
}

/** Applies every staged chunk in one transaction, holding one of them in memory at a time. */
export function commit(batch: string, chunks: number, label: string): Promise<ImportSummary> {
  return changeLibrary(
    async (tx) => {
      const record = newRecord(label);
      const restore = new Restore(tx, record);
      for (let index = 0; index < chunks; index++) {
        const chunk = await takeChunk(tx, batch, index);
        await addProjects(tx, chunk.projects, record);
        await applySteps(tx, chunk.steps, record);
        for (const pack of chunk.packs) await putPack(tx, pack, record);
        await restore.apply(chunk);
      }
      return log(tx, record);
    },
    ['staging', 'imports', 'packs', 'sites', 'conversations', 'proposals'],
  );
}
