import browser from 'webextension-polyfill';
import { directoryOf } from '../entries/directory';
import { visibleAt } from '../entries/visibility';
import type { Handlers } from '../messages/call';
import type { pageCalls } from '../messages/page';
import { LONG_CONVERSATION } from '../prompt/commands/documents';
import { profilesFor } from '../sites';
import { conversations } from '../store/conversations';
import { allHeads, libraryVersion, readEntry } from '../store/library';
import { readHeads } from '../store/listing';
import { changeSite } from '../store/sites';
import { tagSwitchesAt } from '../store/tag-switches';
import { linkFor } from './files/folder';
import { locate } from './locate';
import { builtInHead, builtInsFor } from './memory/built-ins';
import { hasTransfer } from './memory/tasks';
import { openManager } from './open-manager';
import { recordOperations } from './record';
import type { ChatSender } from './sender';
import { forPage, headsIn, heldFromStart, within } from './visible';

/** How many of its own blocks Sigil knows again on a site, beside those in the chat's ledger. */
const MOST_BLOCKS = 200;

export const pageHandlers: Handlers<typeof pageCalls, ChatSender> = {
  'page.site': async (_input, { site }) => ({ site, profiles: profilesFor(site.origin) }),

  async 'page.library'(input, sender) {
    const number = await libraryVersion();
    const location = await locate(input, sender);
    const { projects, projectHere, isProjectKnown, place, record } = location;
    const [all, builtIns, isTransferring] = await Promise.all([
      allHeads(),
      builtInsFor(location),
      hasTransfer(location, sender),
    ]);
    const needsCommands =
      isTransferring || !!(record && (record.agent || record.plan || record.size > LONG_CONVERSATION));
    // Most conversations have no entries of their own, and switching between those needs no new copy.
    const own =
      !!record?.only || all.some(({ scope }) => scope.type === 'conversation' && scope.id === place.conversation);
    const revisions = builtIns.map(({ id, rev }) => id + rev);
    const hasFolder = !!(await linkFor({ projects, place, record }));
    const version = [
      number,
      hasFolder,
      isProjectKnown,
      place.project,
      projectHere,
      own && place.conversation,
      needsCommands,
      revisions,
    ].join();
    if (version === input.version) return null;
    const visible = visibleAt(within(all, record), place);
    const heads = headsIn(visible);
    const held = heldFromStart(heads);
    return {
      version,
      heads: [...[...held].map(forPage), ...builtIns.map((entry) => builtInHead(entry, (name) => visible.has(name)))],
      directory: directoryOf(heads.filter((head) => !held.has(head))),
      size: heads.length,
      hasTags: heads.some(({ tags }) => tags.length > 0),
      tagSwitches: await tagSwitchesAt(place),
      projects: projects.map(({ id, name }) => ({ id, name })),
      project: place.project,
      isProjectKnown,
      projectHere,
      needsCommands,
      hasFolder,
    };
  },

  async 'page.contents'(input, sender) {
    const location = await locate(input, sender);
    const { place, record } = location;
    const heads = await readHeads(input.ids);
    const visible = visibleAt(within(heads, record), place);
    const entries = await Promise.all([...visible.values()].map(({ head }) => readEntry(head.id)));
    const builtIns = (await builtInsFor(location)).filter(({ id }) => input.ids.includes(id));
    return [...entries, ...builtIns].map(({ id, rev, body, files, handoffs, models, extra }) => ({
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

  'page.record': recordOperations,

  async 'page.updateSite'({ hints, learnt, pill, block }, { site, isPrivate }) {
    if (isPrivate) return;
    await changeSite(site.origin, (stored) => ({
      hints: { ...stored.hints, ...hints },
      learnt: { ...stored.learnt, ...learnt },
      pill: pill ?? stored.pill,
      ...(block && {
        blocks: [...(stored.blocks ?? []).filter((other) => other !== block), block].slice(-MOST_BLOCKS),
      }),
    }));
  },

  async 'page.loadScript'(_input, { tabId, frameId }) {
    await browser.scripting.executeScript({ target: { tabId, frameIds: [frameId] }, files: ['/chat-lazy.js'] });
  },

  'page.openManager': ({ route }) => openManager(route),
};
