import type { Scope } from '../entries/entry';
import { Problem } from '../i18n/problem';
import { type Proposal, proposalSchema } from '../prompt/commands/proposal';
import { database, transact } from './database';
import { changeLibrary } from './library';
import { putNewNote } from './notes';

/** A restored backup brings proposals that nothing has checked. */
const readable = (records: unknown[]): Proposal[] =>
  records.flatMap((record) => proposalSchema.safeParse(record).data ?? []);

export const allProposals = async (): Promise<Proposal[]> => readable(await (await database()).getAll('proposals'));

/** `choose` sees what is waiting, in the transaction that adds its choice. */
export function addProposals<T extends { taken: Proposal[] }>(choose: (waiting: Proposal[]) => T): Promise<T> {
  return transact(['proposals'], async (tx) => {
    const store = tx.objectStore('proposals');
    const choice = choose(readable(await store.getAll()));
    await Promise.all(choice.taken.map((proposal) => store.put(proposal)));
    return choice;
  });
}

export type Approval = Pick<Proposal, 'id' | 'fact' | 'kind'> & { scope: Scope };

/** A standing instruction is the user's own once approved. Anything else stays marked as a model's. */
const FIELDS = {
  note: { author: 'ai' },
  rule: { kind: 'rule', delivery: 'always' },
} as const;

/** All or none. */
export function approveProposals(approvals: Approval[]): Promise<void> {
  return changeLibrary(
    async (tx) => {
      for (const { id, fact, kind, scope } of approvals) {
        if (!(await tx.objectStore('proposals').count(id))) throw new Problem('errorMissing');
        await tx.objectStore('proposals').delete(id);
        await putNewNote(tx, fact, { scope, ...FIELDS[kind] });
      }
    },
    ['proposals'],
  );
}

export async function removeProposals(ids: string[]): Promise<void> {
  await transact(['proposals'], (tx) => Promise.all(ids.map((id) => tx.objectStore('proposals').delete(id))));
}
