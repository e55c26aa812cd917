import browser from 'webextension-polyfill';
import { type Errand, isUnderway } from '../prompt/commands/errand';

// Session storage outlives a sleeping worker, and never reaches the disk.
const KEY = 'errands';
const MOST = 10;

let lastChange: Promise<unknown> = Promise.resolve();

async function read(): Promise<Errand[]> {
  return ((await browser.storage.session.get(KEY))[KEY] as Errand[] | undefined) ?? [];
}

/** Waits for a change that is under way, so that a tab which an errand has just opened finds its task. */
export const allErrands = (): Promise<Errand[]> => lastChange.then(read);

/** One change at a time. `change` edits the list in place. */
export function changeErrands<T>(change: (errands: Errand[]) => T | Promise<T>): Promise<T> {
  const done = lastChange.then(async () => {
    const errands = await read();
    const result = await change(errands);
    const oldestIdle = errands.findIndex(({ runs }) => !runs.some(isUnderway));
    if (errands.length > MOST) errands.splice(oldestIdle < errands.length - 1 ? oldestIdle : 0, 1);
    await browser.storage.session.set({ [KEY]: errands });
    return result;
  });
  lastChange = done.catch(() => {});
  return done;
}
