import type { Head } from '../../entries/head';
import { visibleAt } from '../../entries/visibility';
import { Problem } from '../../i18n/problem';
import { t } from '../../i18n/t';
import type { ErrandView } from '../../messages/memory';
import { PLAN_ID, SUMMARY_ID } from '../../prompt/commands/built-in';
import type { Errand, Seed } from '../../prompt/commands/errand';
import type { Conversation } from '../../prompt/conversation-schema';
import { allErrands, changeErrands } from '../../store/errands';
import { allHeads } from '../../store/library';
import { locate, type Where } from '../locate';
import { openManager } from '../open-manager';
import type { ChatSender } from '../sender';
import { startRuns } from './new-chat';

export function errandIn(errands: Errand[], id: string): Errand {
  const errand = errands.find((other) => other.id === id);
  if (!errand) throw new Problem('errandGone');
  return errand;
}

/** What the first chat may see. Its own notes are left out, since they reach no other chat. */
async function headsToPass({ source, seed }: Pick<Errand, 'source' | 'seed'>): Promise<Head[]> {
  const visible = visibleAt(await allHeads(), { site: source.site, project: seed.project });
  return [...visible.values()].map(({ head }) => head);
}

/** Those of `ids` that may go from the first chat to `site`. */
export async function entriesFor(errand: Errand, site: string, ids: string[]): Promise<string[]> {
  const chosen = new Set(ids);
  const heads = (await headsToPass(errand)).filter(({ id }) => chosen.has(id));
  return [...visibleAt(heads, { site, project: errand.seed.project }).values()].map(({ head }) => head.id);
}

/** What a conversation hands on to the one that continues it. Of the agents that it has had, only the last goes. */
function legacyOf({ agent, plan, added, dropped, delivered }: Conversation, heads: Head[]): Seed {
  const had = new Set([...added, ...delivered.map(({ id }) => id)]);
  const kept = heads.filter(({ id, kind }) => (kind === 'agent' ? id === agent : had.has(id) && !dropped.includes(id)));
  const ids = kept.map(({ id }) => id);
  return { agent: agent && ids.includes(agent) ? agent : null, plan, dropped, added: ids };
}

async function begin(kind: Errand['kind'], text: string, where: Where, sender: ChatSender): Promise<Errand> {
  const { place, record } = await locate(where, sender);
  const source = {
    site: place.site,
    tabId: sender.tabId,
    isPrivate: sender.isPrivate,
    conversation: place.conversation,
  };
  const seed = { project: place.project };
  const continues = record && (kind === 'compact' || kind === 'implement');
  const legacy = continues ? legacyOf(record, await headsToPass({ source, seed })) : {};
  return { id: crypto.randomUUID(), kind, text, source, seed: { ...seed, ...legacy }, runs: [] };
}

export async function openReview(
  { kind, text, entries, ...where }: Where & Pick<Errand, 'kind' | 'text'> & { entries: string[] },
  sender: ChatSender,
): Promise<void> {
  const errand = await begin(kind, text, where, sender);
  errand.seed.added ??= entries;
  await changeErrands((errands) => errands.push(errand));
  await openManager(`${kind}?id=${errand.id}`);
}

export async function readErrand(id: string): Promise<ErrandView> {
  const errand = errandIn(await allErrands(), id);
  return { ...errand, heads: await headsToPass(errand) };
}

/** Opens a chat with `seed` and a draft, which the user sends. */
async function openContinuation(errand: Errand, site: string, seed: Seed, draft: string): Promise<void> {
  const { isPrivate } = errand.source;
  errand.runs = await startRuns([{ site, seed, draft }], () => ({ isPrivate, isActive: true }));
}

export function continueIn(input: { id: string; site: string; summary: string; entries: string[] }): Promise<void> {
  const { id, site, summary, entries } = input;
  return changeErrands(async (errands) => {
    const errand = errandIn(errands, id);
    const { plan, agent } = errand.seed;
    const ids = await entriesFor(errand, site, entries);
    const added = [...ids.filter((other) => other !== agent), SUMMARY_ID, ...(plan ? [PLAN_ID] : [])];
    const seed = { ...errand.seed, summary, added, agent: agent && ids.includes(agent) ? agent : null };
    errand.text = summary;
    await openContinuation(errand, site, seed, t('compactDraft'));
  });
}

/** The agent stays behind: the one that plans is often told never to implement. */
export async function implementElsewhere(where: Where, sender: ChatSender): Promise<void> {
  const errand = await begin('implement', '', where, sender);
  const { plan, agent, added = [] } = errand.seed;
  if (!plan) throw new Problem('errorMissing');
  const seed = { ...errand.seed, agent: null, added: [...added.filter((id) => id !== agent), PLAN_ID] };
  await changeErrands(async (errands) => {
    await openContinuation(errand, errand.source.site, seed, t('planDraft'));
    errands.push(errand);
  });
}
