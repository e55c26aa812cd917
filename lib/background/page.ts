import browser from 'webextension-polyfill';
import { projectAt } from '../entries/project';
import { visibleAt } from '../entries/visibility';
import { Problem } from '../i18n/problem';
import type { Handlers } from '../messages/call';
import type { pageCalls } from '../messages/page';
import { profilesFor } from '../sites';
import { conversations } from '../store/conversations';
import { database } from '../store/database';
import { allHeads, libraryVersion, readEntry, recordUses } from '../store/library';
import { changeSite } from '../store/sites';
import { openManager } from './open-manager';
import type { ChatSender } from './sender';

interface Where {
  url: string;
  project: string | null;
  conversation: string;
}

/** The page reports its address, since the sender's goes stale in single-page apps. It must be the sender's site. */
function checkUrl(url: string, { site }: ChatSender): void {
  if (!url.startsWith(`${site.origin}/`)) throw new Problem('errorForbidden');
}

async function checkConversation(id: string, { site, isPrivate }: ChatSender): Promise<void> {
  const record = await conversations(isPrivate).byId(id);
  if (record && record.site !== site.origin) throw new Problem('errorForbidden');
}

async function locate({ url, project, conversation }: Where, sender: ChatSender) {
  checkUrl(url, sender);
  const [projects] = await Promise.all([
    (await database()).getAll('projects'),
    checkConversation(conversation, sender),
  ]);
  const projectHere = projectAt(projects, url)?.id ?? null;
  return { projects, projectHere, place: { site: sender.site.origin, project: project ?? projectHere, conversation } };
}

export const pageHandlers: Handlers<typeof pageCalls, ChatSender> = {
  'page.site': async (_input, { site }) => ({ site, profiles: profilesFor(site.origin) }),

  async 'page.library'(input, sender) {
    const number = await libraryVersion();
    const { projects, projectHere, place } = await locate(input, sender);
    const all = await allHeads();
    // Most conversations have no entries of their own, and switching between those needs no new copy.
    const own = all.some(({ scope }) => scope.type === 'conversation' && scope.id === place.conversation);
    const version = [number, place.project, projectHere, own && place.conversation].join();
    if (version === input.version) return null;
    return {
      version,
      // Which other sites an entry is meant for is none of this site's business.
      heads: [...visibleAt(all, place).values()].map(({ head }) => ({ ...head, onlyOn: [] })),
      projects: projects.map(({ id, name }) => ({ id, name })),
      projectHere,
    };
  },

  async 'page.contents'(input, sender) {
    const { place } = await locate(input, sender);
    const db = await database();
    const heads = (await Promise.all(input.ids.map((id) => db.get('heads', id)))).filter((head) => !!head);
    const entries = await Promise.all([...visibleAt(heads, place).values()].map(({ head }) => readEntry(head.id)));
    return entries.map(({ id, rev, body, files, handoffs, models, extra }) => ({
      id,
      rev,
      body,
      files,
      handoffs,
      models,
      extra,
    }));
  },

  'page.conversation': async ({ key }, { site, isPrivate }) =>
    (await conversations(isPrivate).byKey(site.origin, key)) ?? null,

  async 'page.saveConversation'({ url, conversation, used }, sender) {
    checkUrl(url, sender);
    await checkConversation(conversation.id, sender);
    await conversations(sender.isPrivate).save({
      ...conversation,
      site: sender.site.origin,
      url,
      updatedAt: Date.now(),
    });
    if (!sender.isPrivate) await recordUses(used);
  },

  async 'page.updateSite'({ hints, learnt, pill }, { site, isPrivate }) {
    if (isPrivate) return;
    await changeSite(site.origin, (stored) => ({
      hints: { ...stored.hints, ...hints },
      learnt: { ...stored.learnt, ...learnt },
      pill: pill ?? stored.pill,
    }));
  },

  async 'page.loadScript'({ name }, { tabId, frameId }) {
    await browser.scripting.executeScript({ target: { tabId, frameIds: [frameId] }, files: [`/${name}.js`] });
  },

  'page.openManager': ({ route }) => openManager(route),
};
