import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { inDatabase } from '../support/database.mjs';
import { managerOn } from '../support/manager-page.mjs';
import { until } from '../support/until.mjs';

// A job has `run`, which a kill may cut short, and `inspect`, which reads the disk with none of Sigil's code and answers
// 'whole', 'absent', 'torn' (in part) or 'forgotten' (reported as done, and not there). Its `page`, if any, is closed after it.

export const filler = (label, size) => `${label}\n`.repeat(size / label.length);
export const verdict = (isWhole, isAbsent, wasReported) =>
  isWhole ? 'whole' : !isAbsent ? 'torn' : wasReported ? 'forgotten' : 'absent';

/** Runs in the page: how many of `keys` a store has. */
const countIn = async (db, store, keys) =>
  (await Promise.all(keys.map((key) => db.count(store, key)))).filter(Boolean).length;

/** Saves of one large entry, one straight after another. The verdict is on the last that began. */
export async function saves(user, name) {
  const bodyAt = (rev) => filler(`${name} revision ${rev}`, 50_000);
  const [id] = await user.seed([{ name, body: bodyAt(1) }]);
  let [begun, reported] = [1, 1];
  return {
    async run() {
      while (reported < 8) {
        begun++;
        const { saved } = await user.ask('library.save', { entry: { id, name, rev: reported, body: bodyAt(begun) } });
        reported = saved.rev;
      }
    },
    async inspect() {
      const read = async (db, key) => ({
        head: await db.get('heads', key),
        states: [
          ...(await db.getAll('revisions', IDBKeyRange.bound([key, 0], [key, 99]))),
          await db.get('entries', key),
        ],
      });
      const { head, states } = await inDatabase(user, {}, read, id);
      const rev = states.length;
      if (head?.rev !== rev || states.some((state, index) => state?.body !== bodyAt(index + 1))) return 'torn';
      return rev < reported ? 'forgotten' : rev === begun ? 'whole' : 'absent';
    },
  };
}

/** A refresh of a folder in three messages, which adds 120 entries, replaces 30, links them all, and withdraws 10. */
export async function anImport(user, name) {
  const entries = Array.from({ length: 150 }, (_, index) => ({
    id: crypto.randomUUID(),
    name: `${name}-${index}`,
    body: filler(`${name} entry ${index}`, 2000),
  }));
  const isReplaced = (index) => index % 5 === 0;
  const before = entries.map((entry, index) => (isReplaced(index) ? { ...entry, body: 'Before.' } : null));
  await user.seed(before.filter(Boolean));
  const gone = await user.seed(entries.slice(0, 10).map(({ name: own }) => ({ name: `${own}-gone`, body: 'Gone.' })));
  const steps = entries.map((put, index) => ({ put, rev: isReplaced(index) ? 1 : 0 }));
  const links = entries.map(({ id, name: key }) => ({ link: { source: name, key, entry: id, base: {} } }));
  steps.push(...gone.map((remove) => ({ remove, rev: 1 })), ...links, {
    source: { id: name, rev: 0, type: 'folder', name },
  });
  const batch = crypto.randomUUID();
  let wasReported = false;
  return {
    async run() {
      for (const index of [0, 1, 2]) {
        await user.ask('import.stage', { batch, index, chunk: { steps: steps.slice(index * 104, index * 104 + 104) } });
      }
      await user.ask('import.commit', { batch, chunks: 3, label: name, automatic: true });
      wasReported = true;
    },
    async inspect() {
      const read = (db, ids) =>
        Promise.all(
          ids.map(async (id) => {
            const [entry, head] = [await db.get('entries', id), await db.get('heads', id)];
            return entry?.rev === head?.rev ? (entry?.body ?? null) : 'Out of step with its head.';
          }),
        );
      const bodiesOf = (list) => list.map((entry) => entry?.body ?? null);
      const ids = entries.map(({ id }) => id);
      const found = await inDatabase(user, {}, read, ids);
      const holds = (list) => isDeepStrictEqual(found, bodiesOf(list));
      const countLinked = async (db, id) =>
        (await db.count('links', IDBKeyRange.bound([id], [id, []]))) + (await db.count('sources', id));
      const linked = await inDatabase(user, {}, countLinked, name);
      const trashed = await inDatabase(user, {}, countIn, 'trash', gone);
      const isWhole = holds(entries) && linked === links.length + 1 && trashed === gone.length;
      return verdict(isWhole, holds(before) && linked + trashed === 0, wasReported);
    },
  };
}

/** The manager restores a compressed backup of 5 MB, which it reads as a stream and sends in two messages. */
export async function aRestore(user, name) {
  const state = (index, fields) => ({ name: `${name}-${index}`, body: 'Now.', createdAt: 1, updatedAt: 1, ...fields });
  const ids = Array.from({ length: 100 }, () => crypto.randomUUID());
  const trashed = crypto.randomUUID();
  const backup = {
    format: 'sigil-backup',
    version: 2,
    createdAt: 1,
    projects: [{ id: name, name }],
    entries: ids.map((id, index) => state(index, { id, rev: 2 })),
    trash: [{ entry: state('trashed', { id: trashed, rev: 1 }), deletedAt: 1 }],
    revisions: ids.map((id, index) => state(index, { id, rev: 1, body: filler(`${name} before ${index}`, 48_000) })),
    meta: [{ key: name, value: 'Last.' }],
  };
  const manager = managerOn(await user.manager('import'));
  const input = await manager.page.waitForSelector('input[type=file]:not([webkitdirectory])');
  await input.uploadFile(user.writeFile(`${name}.json.gz`, gzipSync(JSON.stringify(backup, null, 2))));
  await manager.find('Restore');
  let wasReported = false;
  return {
    page: manager.page,
    async run() {
      await manager.click('Restore');
      const outcome = await until('the restore', () => manager.text('[role=alert], [role=status]'), 120_000);
      if (!outcome.startsWith('Restored')) throw new Error(outcome);
      wasReported = true;
    },
    async inspect() {
      const revisions = ids.map((id) => [id, 1]);
      const wanted = { projects: [name], entries: ids, heads: ids, trash: [trashed], revisions, meta: [name] };
      let found = 0;
      for (const [store, keys] of Object.entries(wanted)) found += await inDatabase(user, {}, countIn, store, keys);
      return verdict(found === Object.values(wanted).flat().length, found === 0, wasReported);
    },
  };
}

const ENTRIES_TO_MIGRATE = 300;
let migrator;

/** The real `openAndMigrate`, in the real worker, takes a database of its own from version 1 to 3. */
export async function migrations(user, name) {
  const entryPoints = [`${import.meta.dirname}/long-migrations.mjs`];
  migrator ??= (await build({ entryPoints, bundle: true, write: false, globalName: 'migrator' })).outputFiles[0].text;
  const worker = await user.worker();
  await worker.evaluate(migrator);
  await worker.evaluate((...args) => globalThis.migrator.createVersion1(...args), name, ENTRIES_TO_MIGRATE);
  let wasReported = false;
  return {
    isDebugged: true,
    async run() {
      await worker.evaluate((database) => globalThis.migrator.upgrade(database), name);
      wasReported = true;
    },
    async inspect() {
      const read = async (db) => ({
        version: db.version,
        added: [...db.objectStoreNames].filter((store) => store.startsWith('added')).length,
        bodies: (await db.getAll('entries')).map(({ body }) => body),
      });
      const found = await inDatabase(user, { name }, read);
      const holds = (version, body) =>
        isDeepStrictEqual(found, { version, added: version - 1, bodies: Array(ENTRIES_TO_MIGRATE).fill(body) });
      return verdict(holds(3, '1 2 3'), holds(1, '1'), wasReported);
    },
  };
}
