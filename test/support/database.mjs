import fs from 'node:fs';
import { createRequire } from 'node:module';

const IDB = fs.readFileSync(
  createRequire(import.meta.url)
    .resolve('idb')
    .replace(/index\.cjs$/, 'umd.js'),
  'utf8',
);

/** Calls `action(db, ...args)` on the extension's database as it is on disk, with none of the extension's code. */
export async function inDatabase(user, { name = 'sigil', version } = {}, action = () => {}, ...args) {
  const page = await user.extensionPage();
  if (!(await page.evaluate(() => 'idb' in globalThis))) await page.evaluate(IDB);
  return page.evaluate(`idb.openDB(${JSON.stringify(name)}, ${version}).then(async (db) => {
    try {
      return await (${action})(db, ...${JSON.stringify(args)});
    } finally {
      db.close();
    }
  })`);
}

export const readStore = (user, store) => inDatabase(user, {}, (db, name) => db.getAll(name), store);

/** The version, and every record of these stores or of all. */
export const readDatabase = (user, stores) =>
  inDatabase(
    user,
    {},
    async (db, names) => {
      const all = { version: db.version };
      for (const name of names ?? db.objectStoreNames) all[name] = await db.getAll(name);
      return all;
    },
    stores,
  );
