import browser from 'webextension-polyfill';
import { tellTab, type WorkerEvent } from '../messages/events';

/** Tells open manager pages and chat tabs. Nobody may be listening. */
export async function announce(event: WorkerEvent): Promise<void> {
  browser.runtime.sendMessage({ event }).catch(() => {});
  // Not filtered by URL: a tab whose grant was just withdrawn shows none, and must still hear of it.
  for (const { id, url } of await browser.tabs.query({})) {
    if (id !== undefined && !url?.startsWith(browser.runtime.getURL('/'))) void tellTab(id, event);
  }
}
