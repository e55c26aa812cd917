import browser from 'webextension-polyfill';
import { type News, tellTab } from '../messages/news';

/** Tells open manager pages and chat tabs. Nobody may be listening. */
export async function announce(news: News): Promise<void> {
  browser.runtime.sendMessage({ news }).catch(() => {});
  // Not filtered by URL: a tab whose grant was just withdrawn shows none, and must still hear of it.
  for (const { id, url } of await browser.tabs.query({})) {
    if (id !== undefined && !url?.startsWith(browser.runtime.getURL('/'))) void tellTab(id, news);
  }
}
