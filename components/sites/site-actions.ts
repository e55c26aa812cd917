import browser from 'webextension-polyfill';
import { Problem } from '@/lib/i18n/problem';
import { ask } from '@/lib/messages/ask';
import { tellTab, type WorkerEvent } from '@/lib/messages/events';
import { matchPattern } from '@/lib/sites/address';
import { inPopup } from '../app/navigation';

/** Call this straight from the click: Firefox refuses the request after any `await`. */
export async function enableSite(origin: string, ...others: string[]): Promise<void> {
  // Firefox's prompt can open behind the popup. The worker finishes one site without it.
  const mustMakeWay = import.meta.env.FIREFOX && inPopup && others.length === 0;
  const [enabled, granted] = await Promise.all([
    ask('sites.enable', { origin }).then((isOn) => {
      if (!isOn && mustMakeWay) window.close();
      return isOn;
    }),
    browser.permissions.request({ origins: [origin, ...others].map(matchPattern) }),
  ]);
  // The worker finishes by itself when the grant arrives. Asking again only waits for that.
  if (!enabled && !(granted && (await ask('sites.enable', { origin })))) throw new Problem('sitesRefused', { origin });
  if (granted) for (const other of others) await ask('sites.enable', { origin: other });
}

export const switchSite = (origin: string, on: boolean): Promise<void> =>
  on ? enableSite(origin) : ask('sites.disable', { origin });

/** Tells the site's most recently used tab, and brings it forward. */
export async function tellSite(origin: string, event: WorkerEvent): Promise<void> {
  const tabs = (await browser.tabs.query({ url: matchPattern(origin) }))
    .filter(({ url }) => url?.startsWith(`${origin}/`))
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  for (const { id, windowId } of tabs) {
    if (id === undefined || !(await tellTab(id, event))) continue;
    await Promise.all([
      browser.tabs.update(id, { active: true }),
      windowId !== undefined && browser.windows.update(windowId, { focused: true }),
    ]);
    if (inPopup) window.close();
    return;
  }
  throw new Problem(tabs.length > 0 ? 'sitesTabSilent' : 'sitesNoTab');
}
