import browser from 'webextension-polyfill';
import { Problem } from '../../i18n/problem';
import type { Run, TabFacts } from '../../prompt/commands/transfer';
import { profilesFor } from '../../sites';
import { chatStarts } from '../../store/chat-memory';
import { readSite } from '../../store/sites';

const SIGN_IN_PATH = /\/(log-?in|sign[-_]?(in|up)|auth|sso)\b/i;
const NARROWEST_WINDOW = 500;

export interface Placement {
  isPrivate: boolean;
  isActive: boolean;
  /** Gives the chat a window of its own, as one of a row. */
  column?: { index: number; count: number };
}

/** A self-hosted chat can live under any path, so the address at which one last began is the best guess. */
async function lastStart(origin: string): Promise<string | undefined> {
  const [latest] = await chatStarts(origin);
  // A query can hold a prompt that the site sends by itself.
  return latest?.startUrl?.replace(/\?[^#]*/, '');
}

async function newChatOn(origin: string): Promise<{ name: string; url: string }> {
  const { host, hostname } = new URL(origin);
  const site = await readSite(origin);
  if (!site?.enabled) throw new Problem('transferSiteOff', { site: host });
  const profiles = profilesFor(origin);
  const hosted = profiles.find(({ hosts }) => hosts.includes(hostname));
  if (hosted) return { name: hosted.name, url: origin + hosted.newChat };
  const path = profiles.find(({ id }) => id === site.learnt.profile)?.newChat ?? '/';
  return { name: host, url: (await lastStart(origin)) ?? origin + path };
}

/** What began in a private window stays in one. */
async function openTab(url: string, { isPrivate, isActive, column }: Placement): Promise<number | undefined> {
  const windows = (await browser.windows.getAll()).filter(({ type }) => type === 'normal');
  const suitable = windows.filter(({ incognito }) => incognito === isPrivate);
  const home = suitable.find(({ focused }) => focused) ?? suitable[0];
  if (home && !column) return (await browser.tabs.create({ url, windowId: home.id, active: isActive })).id;
  const { left = 0, top = 0, width = 1200, height } = home ?? {};
  const { index = 0, count = 1 } = column ?? {};
  const share = Math.min(width, Math.max(Math.floor(width / count), NARROWEST_WINDOW));
  const step = Math.floor((width - share) / Math.max(count - 1, 1));
  const bounds = { left: left + index * step, top, width: share, height };
  // The browser refuses bounds that lie mostly off the screen.
  const opened = await browser.windows
    .create({ url, incognito: isPrivate, ...bounds })
    .catch(() => browser.windows.create({ url, incognito: isPrivate }));
  return opened.tabs?.[0]?.id;
}

/** Checks every site before it opens any, so that a refusal leaves nothing half started. */
export async function startRuns(
  wanted: Pick<Run, 'site' | 'seed' | 'draft'>[],
  placement: (index: number) => Placement,
): Promise<Run[]> {
  const chats = await Promise.all(wanted.map(async (run) => ({ ...run, ...(await newChatOn(run.site)) })));
  const runs: Run[] = [];
  for (const [index, { url, site, name, seed, draft }] of chats.entries()) {
    const tabId = (await openTab(url, placement(index))) ?? browser.tabs.TAB_ID_NONE;
    runs.push({ site, name, seed, draft, tabId, state: 'opening', startedAt: Date.now(), heardAt: Date.now() });
  }
  return runs;
}

export async function tabFacts({ tabId, site }: Run): Promise<TabFacts | undefined> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  if (!tab) return undefined;
  // The address of a site that Sigil has no access to is withheld.
  const { url = '', status, active } = tab;
  const isAway = !url.startsWith(`${site}/`) || SIGN_IN_PATH.test(new URL(url).pathname);
  return { isAway: status === 'complete' && isAway, isHidden: !active };
}

export async function showTab(tabId: number | undefined): Promise<void> {
  const tab = await browser.tabs.update(tabId ?? browser.tabs.TAB_ID_NONE, { active: true }).catch(() => undefined);
  if (tab?.windowId === undefined) throw new Problem('transferTabGone');
  await browser.windows.update(tab.windowId, { focused: true });
}
