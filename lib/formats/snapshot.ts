import { Problem } from '../i18n/problem';
import type { Row, RowPage } from './dump';

/** The database, as the worker reads it directly and a page reads it through messages. */
export interface Records {
  stores(): Promise<{ version: number; stores: string[]; stamp: string }>;
  page(store: string, after?: unknown): Promise<RowPage>;
}

export interface Snapshot {
  version: number;
  rows: Row[];
  unreadable: number;
}

const ATTEMPTS = 3;

async function readStore(records: Records, store: string, snapshot: Snapshot): Promise<void> {
  let after: unknown;
  do {
    const page = await records.page(store, after);
    snapshot.rows.push(...page.rows);
    snapshot.unreadable += page.unreadable;
    after = page.next;
  } while (after !== undefined);
}

/** Every record of one moment: if the library changes between pages, the reading starts again. */
export async function takeSnapshot(records: Records, onBrokenStore?: (store: string) => void): Promise<Snapshot> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { version, stores, stamp } = await records.stores();
    const snapshot: Snapshot = { version, rows: [], unreadable: 0 };
    for (const store of stores.filter((name) => name !== 'staging')) {
      await readStore(records, store, snapshot).catch((error: unknown) => {
        if (!onBrokenStore) throw error;
        onBrokenStore(store);
      });
    }
    if ((await records.stores()).stamp === stamp) return snapshot;
  }
  throw new Problem('backupKeepsChanging');
}
