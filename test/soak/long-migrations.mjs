// Bundled, and run in the worker. The real migrations run once for a profile, so two long ones stand in for them.
import { openAndMigrate } from '../../lib/store/database';
import { createStores } from '../../lib/store/migrations/001-create-stores';

const rewriteEveryEntry = (version) => async (db, tx) => {
  db.createObjectStore(`added-in-${version}`);
  for await (const cursor of tx.objectStore('entries')) {
    await cursor.update({ ...cursor.value, body: `${cursor.value.body} ${version}` });
  }
};

export async function createVersion1(name, entries) {
  const db = await openAndMigrate(name, [createStores]);
  const tx = db.transaction('entries', 'readwrite', { durability: 'strict' });
  for (let id = 0; id < entries; id++) void tx.store.put({ id, body: '1' });
  await tx.done;
  db.close();
}

export async function upgrade(name) {
  (await openAndMigrate(name, [createStores, rewriteEveryEntry(2), rewriteEveryEntry(3)])).close();
}
