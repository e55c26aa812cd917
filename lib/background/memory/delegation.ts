import { Problem } from '../../i18n/problem';
import type { Delegation } from '../../messages/memory';
import { tellTab } from '../../messages/news';
import { isUnderway, judge, type Run, type Transfer } from '../../prompt/commands/transfer';
import { changeTransfers } from '../../store/transfers';
import type { ChatSender } from '../sender';
import { destinationOn, startRuns, tabFacts } from './new-chat';
import { entriesFor, transferIn } from './transfers';

interface Order {
  id: string;
  task: string;
  chats: { site: string; entries: string[]; shown: string[] }[];
  inWindows: boolean;
}

export const isDelegatedBy = ({ kind, source }: Transfer, { tabId, site }: ChatSender): boolean =>
  kind === 'delegate' && source.tabId === tabId && source.site === site.origin;

export const isOutstanding = ({ runs }: Transfer): boolean => runs.some((run) => !run.isCollected);

/** Changes a transfer, and has its first chat look again. */
async function changeDelegation(id: string, change: (transfer: Transfer) => void | Promise<void>): Promise<void> {
  const tabId = await changeTransfers(async (transfers) => {
    const transfer = transferIn(transfers, id);
    await change(transfer);
    return transfer.source.tabId;
  });
  await tellTab(tabId, 'errands-changed');
}

export const delegate = ({ id, task, chats, inWindows }: Order): Promise<void> =>
  changeDelegation(id, async (transfer) => {
    if (transfer.kind !== 'delegate' || transfer.runs.length > 0) throw new Problem('delegateStarted');
    // Every site is checked before any opens, so that a refusal leaves nothing half started.
    const wanted = await Promise.all(
      chats.map(async ({ site, entries, shown }) => {
        const destination = await destinationOn(site, transfer.source, shown);
        const only = await entriesFor(transfer, destination, entries);
        return { ...destination, draft: task, seed: { added: only, only } };
      }),
    );
    transfer.text = task;
    transfer.runs = await startRuns(wanted, (index) => ({
      isPrivate: transfer.source.isPrivate,
      isActive: false,
      column: inWindows ? { index, count: chats.length } : undefined,
    }));
  });

/** In front this time, since a hidden tab may be what went wrong. */
export const retry = (id: string, index: number): Promise<void> =>
  changeDelegation(id, async ({ runs, source }) => {
    const run = runs[index];
    if (!run || isUnderway(run) || run.state === 'answered') return;
    const destination = await destinationOn(run.site, source, run.formerProjects);
    if (destination.project !== run.project) throw new Problem('transferGone');
    const placement = { isPrivate: source.isPrivate, isActive: true };
    runs.splice(index, 1, ...(await startRuns([{ ...run, ...destination }], () => placement)));
  });

export const cancel = (id: string): Promise<void> =>
  changeDelegation(id, ({ runs }) => {
    for (const run of runs.filter(isUnderway)) run.state = 'cancelled';
  });

/** A sleeping worker has no timers, so deadlines are checked whenever someone asks. */
async function judgeRuns({ runs }: Transfer): Promise<Run[]> {
  for (const run of runs.filter(isUnderway)) run.state = judge(run, await tabFacts(run), Date.now());
  return runs;
}

export const progressOf = (id: string): Promise<Run[]> =>
  changeTransfers((transfers) => judgeRuns(transferIn(transfers, id)));

export const delegationsOf = (sender: ChatSender): Promise<Delegation[]> =>
  changeTransfers((transfers) =>
    Promise.all(
      transfers
        .filter((transfer) => isDelegatedBy(transfer, sender) && isOutstanding(transfer))
        .map(async (transfer) => ({
          id: transfer.id,
          text: transfer.text,
          conversation: transfer.source.conversation,
          runs: (await judgeRuns(transfer)).map(({ name, state, answer, isCollected }) => ({
            name,
            state,
            answer,
            isCollected,
          })),
        })),
    ),
  );

export const markCollected = (id: string, states: string[], sender: ChatSender): Promise<void> =>
  changeTransfers((transfers) => {
    const transfer = transferIn(transfers, id);
    if (!isDelegatedBy(transfer, sender)) throw new Problem('errorForbidden');
    for (const [index, run] of transfer.runs.entries()) run.isCollected ||= run.state === states[index];
  });
