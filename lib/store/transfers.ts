import browser from 'webextension-polyfill';
import { isUnderway, type Transfer } from '../prompt/commands/transfer';

// Session storage outlives a sleeping worker, and never reaches the disk.
const KEY = 'transfers';
const MOST = 10;

let lastChange: Promise<unknown> = Promise.resolve();

async function read(): Promise<Transfer[]> {
  return ((await browser.storage.session.get(KEY))[KEY] as Transfer[] | undefined) ?? [];
}

/** Waits for a change that is under way, so that a tab which a transfer has just opened finds its task. */
export const allTransfers = (): Promise<Transfer[]> => lastChange.then(read);

/** One change at a time. `change` edits the list in place. */
export function changeTransfers<T>(change: (transfers: Transfer[]) => T | Promise<T>): Promise<T> {
  const done = lastChange.then(async () => {
    const transfers = await read();
    const result = await change(transfers);
    const oldestIdle = transfers.findIndex(({ runs }) => !runs.some(isUnderway));
    if (transfers.length > MOST) transfers.splice(oldestIdle < transfers.length - 1 ? oldestIdle : 0, 1);
    await browser.storage.session.set({ [KEY]: transfers });
    return result;
  });
  lastChange = done.catch(() => {});
  return done;
}
