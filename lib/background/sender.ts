import browser, { type Runtime } from 'webextension-polyfill';
import { Problem } from '../i18n/problem';
import type { Site } from '../sites/site';
import { readSite } from '../store/sites';

/** A content script on an enabled site. */
export interface ChatSender {
  site: Site;
  tabId: number;
  frameId: number;
  isPrivate: boolean;
  title?: string;
}

const originOf = (sender: Runtime.MessageSender) => (sender as { origin?: string }).origin;

/** Only the origin tells the manager from a content script: both can have the extension's id and a tab. */
export const isManager = (sender: Runtime.MessageSender): boolean =>
  `${originOf(sender)}/` === browser.runtime.getURL('/');

export async function chatSender(sender: Runtime.MessageSender): Promise<ChatSender> {
  const site = await readSite(originOf(sender) ?? '');
  if (!site?.enabled || sender.tab?.id === undefined) throw new Problem('errorForbidden');
  return {
    site,
    tabId: sender.tab.id,
    frameId: sender.frameId ?? 0,
    isPrivate: sender.tab.incognito,
    title: sender.tab.title,
  };
}
