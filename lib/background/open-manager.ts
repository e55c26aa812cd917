import browser from 'webextension-polyfill';

/** Opens the manager in a tab, at a route such as `sites`. */
export async function openManager(route: string): Promise<void> {
  await browser.tabs.create({ url: browser.runtime.getURL(`/options.html#/${route}`) });
}
