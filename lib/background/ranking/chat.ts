import type { Head } from '../../entries/head';
import { countTags, isSwitchedOff } from '../../entries/tags';
import type { Handlers } from '../../messages/call';
import type { rankingChatCalls } from '../../messages/ranking';
import { fitIndex, listableIn, listingOf, quotedBy, shortLine } from '../../prompt/fit';
import { listingTokens } from '../../prompt/listing';
import { WORDING } from '../../prompt/wording';
import { lookUp } from '../../ranking/lookup';
import { type Match, rank } from '../../ranking/rank';
import { clearMatches } from '../../ranking/suggest';
import type { IndexMode } from '../../sites/settings';
import { readBodies } from '../../store/listing';
import type { ChatSender } from '../sender';
import { forPage, headsIn, seenBy } from '../visible';
import { profilesOf } from './indexer';

const MOST_FOUND = 8;

/** An empty draft must not wait for the index. */
async function matchesIn(heads: Head[], words: string): Promise<Match<Head>[]> {
  return words ? rank(words, heads, await profilesOf(heads)) : [];
}

async function bodiesOf(heads: Head[]): Promise<(head: Head) => string> {
  const bodies = await readBodies(heads.map(({ id }) => id));
  const byHead = new Map(heads.map((head, at) => [head, bodies[at]]));
  return (head) => byHead.get(head) ?? '';
}

async function listingFor(listable: Head[], mode: IndexMode, words: string, pinned: string[]) {
  let fit = fitIndex(listable, mode, { pinned });
  if (fit.isRanked && words) {
    const matches = (await matchesIn(listable, words)).map(({ item }) => item);
    fit = fitIndex(listable, mode, { pinned, matches });
  }
  return listingOf(fit, await bodiesOf(quotedBy(fit)));
}

export const rankingChatHandlers: Handlers<typeof rankingChatCalls, ChatSender> = {
  async 'page.listing'({ mode, words, pinned, ...outlook }, sender) {
    const { visible } = await seenBy(outlook, sender);
    return listingFor(listableIn(visible, outlook.dropped), mode, words, pinned);
  },

  async 'page.indexChoices'({ words, pinned, ...outlook }, sender) {
    const { visible } = await seenBy(outlook, sender);
    const listable = listableIn(visible, outlook.dropped);
    const costOf = async (mode: IndexMode) => listingTokens(await listingFor(listable, mode, words, pinned));
    const costs = { fitted: await costOf('fitted'), full: await costOf('full'), names: await costOf('names'), off: 0 };
    return { costs, tags: countTags(headsIn(visible)) };
  },

  async 'page.findSkill'({ words, ...outlook }, sender) {
    const listable = listableIn((await seenBy(outlook, sender)).visible, outlook.dropped);
    const found = (await matchesIn(listable, words)).slice(0, MOST_FOUND).map(({ item }) => item);
    if (found.length === 0) return WORDING.nothingFound.text;
    const bodyOf = await bodiesOf(found.filter(({ description }) => !description.trim()));
    return WORDING.found.text + found.map((head) => shortLine(head, bodyOf(head)).text).join('');
  },

  async 'page.suggest'({ words, ...outlook }, sender) {
    const { visible, place } = await seenBy(outlook, sender);
    // An entry that is bound to other sites, or switched off by a tag, is not meant for this chat.
    const skills = [...visible.values()]
      .filter(
        ({ head, delivery }) =>
          head.kind === 'skill' && delivery === head.delivery && !isSwitchedOff(head.tags, place.tagSwitches),
      )
      .map(({ head }) => head);
    return clearMatches(await matchesIn(skills, words))
      .filter(({ id }) => !outlook.dropped.includes(id))
      .map(forPage);
  },

  async 'page.search'({ query, ...outlook }, sender) {
    const heads = headsIn((await seenBy(outlook, sender)).visible);
    return lookUp(query, heads, await profilesOf(heads)).map(({ name }) => name);
  },

  async 'page.heads'({ ids, names, ...outlook }, sender) {
    const wanted = new Set(ids);
    const { visible } = await seenBy(outlook, sender);
    const byId = wanted.size > 0 ? [...visible.values()].filter(({ head }) => wanted.has(head.id)) : [];
    return [...byId, ...names.flatMap((name) => visible.get(name) ?? [])].map(({ head }) => forPage(head));
  },
};
