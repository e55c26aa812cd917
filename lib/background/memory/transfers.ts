import type { Head } from '../../entries/head';
import { visibleAt } from '../../entries/visibility';
import { Problem } from '../../i18n/problem';
import { t } from '../../i18n/t';
import type { TransferView } from '../../messages/memory';
import { PLAN_ID, SUMMARY_ID } from '../../prompt/commands/built-in';
import type { Seed, Transfer } from '../../prompt/commands/transfer';
import type { Conversation } from '../../prompt/conversation-schema';
import { allHeads } from '../../store/library';
import { allTransfers, changeTransfers } from '../../store/transfers';
import { locate, type Where } from '../locate';
import { openManager } from '../open-manager';
import type { ChatSender } from '../sender';
import { startRuns } from './new-chat';

export function transferIn(transfers: Transfer[], id: string): Transfer {
  const transfer = transfers.find((other) => other.id === id);
  if (!transfer) throw new Problem('transferGone');
  return transfer;
}

/** What the first chat may see. Its own notes are left out, since they reach no other chat. */
async function headsToPass({ source, seed }: Pick<Transfer, 'source' | 'seed'>): Promise<Head[]> {
  const visible = visibleAt(await allHeads(), { site: source.site, project: seed.project });
  return [...visible.values()].map(({ head }) => head);
}

/** Those of `ids` that may go from the first chat to `site`. */
export async function entriesFor(transfer: Transfer, site: string, ids: string[]): Promise<string[]> {
  const chosen = new Set(ids);
  const heads = (await headsToPass(transfer)).filter(({ id }) => chosen.has(id));
  return [...visibleAt(heads, { site, project: transfer.seed.project }).values()].map(({ head }) => head.id);
}

/** What a conversation hands on to the one that continues it. Of the agents that it has had, only the last goes. */
function legacyOf({ agent, plan, added, dropped, delivered }: Conversation, heads: Head[]): Seed {
  const had = new Set([...added, ...delivered.map(({ id }) => id)]);
  const kept = heads.filter(({ id, kind }) => (kind === 'agent' ? id === agent : had.has(id) && !dropped.includes(id)));
  const ids = kept.map(({ id }) => id);
  return { agent: agent && ids.includes(agent) ? agent : null, plan, dropped, added: ids };
}

async function begin(kind: Transfer['kind'], text: string, where: Where, sender: ChatSender): Promise<Transfer> {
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
  { kind, text, entries, ...where }: Where & Pick<Transfer, 'kind' | 'text'> & { entries: string[] },
  sender: ChatSender,
): Promise<void> {
  const transfer = await begin(kind, text, where, sender);
  transfer.seed.added ??= entries;
  await changeTransfers((transfers) => transfers.push(transfer));
  await openManager(`${kind}?id=${transfer.id}`);
}

export async function readTransfer(id: string): Promise<TransferView> {
  const transfer = transferIn(await allTransfers(), id);
  return { ...transfer, heads: await headsToPass(transfer) };
}

/** Opens a chat with `seed` and a draft, which the user sends. */
async function openContinuation(transfer: Transfer, site: string, seed: Seed, draft: string): Promise<void> {
  const { isPrivate } = transfer.source;
  transfer.runs = await startRuns([{ site, seed, draft }], () => ({ isPrivate, isActive: true }));
}

export function continueIn(input: { id: string; site: string; summary: string; entries: string[] }): Promise<void> {
  const { id, site, summary, entries } = input;
  return changeTransfers(async (transfers) => {
    const transfer = transferIn(transfers, id);
    const { plan, agent } = transfer.seed;
    const ids = await entriesFor(transfer, site, entries);
    const added = [...ids.filter((other) => other !== agent), SUMMARY_ID, ...(plan ? [PLAN_ID] : [])];
    const seed = { ...transfer.seed, summary, added, agent: agent && ids.includes(agent) ? agent : null };
    transfer.text = summary;
    await openContinuation(transfer, site, seed, t('compactDraft'));
  });
}

/** The agent stays behind: the one that plans is often told never to implement. */
export async function implementElsewhere(where: Where, sender: ChatSender): Promise<void> {
  const transfer = await begin('implement', '', where, sender);
  const { plan, agent, added = [] } = transfer.seed;
  if (!plan) throw new Problem('errorMissing');
  const seed = { ...transfer.seed, agent: null, added: [...added.filter((id) => id !== agent), PLAN_ID] };
  await changeTransfers(async (transfers) => {
    await openContinuation(transfer, transfer.source.site, seed, t('planDraft'));
    transfers.push(transfer);
  });
}
