import browser from 'webextension-polyfill';
import type { Scope } from '../../entries/entry';
import { Problem } from '../../i18n/problem';
import { type Proposal, proposalSchema } from '../../messages/memory';
import { lineOf, nearestAmong } from '../../prompt/commands/facts';
import { database, transact } from '../../store/database';
import { allHeads, changeLibrary } from '../../store/library';
import { announce } from '../announce';
import type { Where } from '../locate';
import type { ChatSender } from '../sender';
import { addNote, placeForNote } from './notes';

/** A full inbox refuses new proposals. Dropping old ones would let a page push out what another site proposed. */
const MOST = { perSite: 20, inAll: 100 };

/** A restored backup brings proposals that nothing has checked. */
const readable = (records: unknown[]): Proposal[] =>
  records.flatMap((record) => proposalSchema.safeParse(record).data ?? []);

const waiting = async () => readable(await (await database()).getAll('proposals'));

export async function showCount(): Promise<void> {
  const { length } = await waiting();
  await browser.action.setBadgeBackgroundColor({ color: '#5b4bdb' });
  await browser.action.setBadgeText({ text: length > 0 ? String(length) : '' });
}

async function publish(): Promise<void> {
  await showCount();
  await announce('proposals-changed');
}

export async function propose({ facts, ...where }: Where & { facts: string[] }, sender: ChatSender) {
  // No site has proposals on by default, so the user's own choice is all that counts.
  if (!sender.site.settings.proposals) throw new Problem('errorForbidden');
  const place = await placeForNote(where, sender);
  const result = await transact(['proposals'], async (tx) => {
    const store = tx.objectStore('proposals');
    const all = readable(await store.getAll());
    const own = all.filter(({ site }) => site === place.site);
    const fresh = [...new Set(facts.map(lineOf))].filter((fact) => !own.some((other) => other.fact === fact));
    const taken = fresh.slice(0, Math.max(0, Math.min(MOST.perSite - own.length, MOST.inAll - all.length)));
    const source = { ...place, url: where.url.slice(0, 2000), at: Date.now() };
    await Promise.all(taken.map((fact) => store.put({ ...source, id: crypto.randomUUID(), fact })));
    return { added: taken.length, isFull: taken.length < fresh.length };
  });
  await publish();
  return result;
}

export async function listProposals(): Promise<(Proposal & { similar?: string })[]> {
  const proposals = (await waiting()).sort((a, b) => b.at - a.at);
  if (proposals.length === 0) return [];
  const notes = (await allHeads()).filter(({ kind }) => kind === 'note' || kind === 'rule');
  const known = [...proposals, ...notes.map(({ description }) => ({ fact: description }))];
  const nearest = nearestAmong(known, ({ fact }) => fact);
  return proposals.map((proposal) => ({ ...proposal, similar: nearest(proposal.fact, proposal)?.fact }));
}

export async function approve(id: string, fact: string, scope: Scope): Promise<void> {
  await changeLibrary(
    async (tx) => {
      if (!(await tx.objectStore('proposals').count(id))) throw new Problem('errorMissing');
      await tx.objectStore('proposals').delete(id);
      await addNote(tx, fact, { scope, author: 'ai' });
    },
    ['proposals'],
  );
  await publish();
}

export async function reject(ids: string[]): Promise<void> {
  await transact(['proposals'], (tx) => Promise.all(ids.map((id) => tx.objectStore('proposals').delete(id))));
  await publish();
}
