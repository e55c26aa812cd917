import type { Task } from '../../messages/memory';
import { tellTab } from '../../messages/news';
import { PATIENCE_MS, type RunState, type Transfer } from '../../prompt/commands/transfer';
import { allTransfers, changeTransfers } from '../../store/transfers';
import type { ChatSender } from '../sender';
import { isDelegatedBy, isOutstanding } from './delegation';

/** The run that the sender's tab was opened for. A tab that has moved to another site has none. */
function runOf(transfers: Transfer[], { tabId, site }: ChatSender) {
  return transfers
    .flatMap((transfer) => transfer.runs.map((run) => ({ transfer, run })))
    .find(({ run }) => run.tabId === tabId && run.site === site.origin);
}

/** Whether a tab has a task to take, or answers to wait for. */
export async function hasTransfer(sender: ChatSender): Promise<boolean> {
  const transfers = await allTransfers();
  return (
    !!runOf(transfers, sender) ||
    transfers.some((transfer) => isDelegatedBy(transfer, sender) && isOutstanding(transfer))
  );
}

export const takeTask = (sender: ChatSender): Promise<Task | null> =>
  changeTransfers((transfers) => {
    const { transfer, run } = runOf(transfers, sender) ?? {};
    if (!transfer || !run) return null;
    const isDelegated = transfer.kind === 'delegate';
    if (run.state === 'opening' && Date.now() - run.startedAt < PATIENCE_MS.answer) {
      // A continuation sends nothing, so it can be given again after a reload or a sign-in.
      if (isDelegated) Object.assign(run, { state: 'sending', frameId: sender.frameId, heardAt: Date.now() });
      return { seed: { ...run.seed, project: run.project }, draft: run.draft, isDelegated };
    }
    // The page was loaded anew with the task under way, and can no longer tell which reply is the answer.
    if (run.frameId === sender.frameId && (run.state === 'sending' || run.state === 'waiting')) run.state = 'left';
    return null;
  });

export async function reportTask({ state, answer }: { state: RunState; answer?: string }, sender: ChatSender) {
  const firstTab = await changeTransfers((transfers) => {
    const { transfer, run } = runOf(transfers, sender) ?? {};
    if (!transfer || !run || run.state === 'answered' || run.state === 'cancelled') return undefined;
    if (transfer.kind !== 'delegate') run.state = 'answered';
    if (run.frameId !== sender.frameId) return undefined;
    run.heardAt = Date.now();
    // A run that was given up on can still answer. Signs of life alone do not undo a timeout.
    if (state === run.state || (state === 'waiting' && run.state === 'timeout')) return undefined;
    Object.assign(run, { state, answer, isCollected: false });
    return transfer.source.tabId;
  });
  if (firstTab !== undefined) await tellTab(firstTab, 'errands-changed');
}

export { hasTransfer as hasErrand };
