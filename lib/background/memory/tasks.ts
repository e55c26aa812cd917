import type { Task } from '../../messages/memory';
import { tellTab } from '../../messages/news';
import { type Errand, PATIENCE_MS, type RunState } from '../../prompt/commands/errand';
import { allErrands, changeErrands } from '../../store/errands';
import type { ChatSender } from '../sender';
import { isDelegatedBy, isOutstanding } from './delegation';

/** The run that the sender's tab was opened for. A tab that has moved to another site has none. */
function runOf(errands: Errand[], { tabId, site }: ChatSender) {
  return errands
    .flatMap((errand) => errand.runs.map((run) => ({ errand, run })))
    .find(({ run }) => run.tabId === tabId && run.site === site.origin);
}

/** Whether a tab has a task to take, or answers to wait for. */
export async function hasErrand(sender: ChatSender): Promise<boolean> {
  const errands = await allErrands();
  return !!runOf(errands, sender) || errands.some((errand) => isDelegatedBy(errand, sender) && isOutstanding(errand));
}

export const takeTask = (sender: ChatSender): Promise<Task | null> =>
  changeErrands((errands) => {
    const { errand, run } = runOf(errands, sender) ?? {};
    if (!errand || !run) return null;
    const isDelegated = errand.kind === 'delegate';
    if (run.state === 'opening' && Date.now() - run.startedAt < PATIENCE_MS.answer) {
      // A continuation sends nothing, so it can be given again after a reload or a sign-in.
      if (isDelegated) Object.assign(run, { state: 'sending', frameId: sender.frameId, heardAt: Date.now() });
      return { seed: run.seed, draft: run.draft, isDelegated };
    }
    // The page was loaded anew with the task under way, and can no longer tell which reply is the answer.
    if (run.frameId === sender.frameId && (run.state === 'sending' || run.state === 'waiting')) run.state = 'left';
    return null;
  });

export async function reportTask({ state, answer }: { state: RunState; answer?: string }, sender: ChatSender) {
  const firstTab = await changeErrands((errands) => {
    const { errand, run } = runOf(errands, sender) ?? {};
    if (!errand || !run || run.state === 'answered' || run.state === 'cancelled') return undefined;
    if (errand.kind !== 'delegate') run.state = 'answered';
    if (run.frameId !== sender.frameId) return undefined;
    run.heardAt = Date.now();
    // A run that was given up on can still answer. Signs of life alone do not undo a timeout.
    if (state === run.state || (state === 'waiting' && run.state === 'timeout')) return undefined;
    Object.assign(run, { state, answer, isCollected: false });
    return errand.source.tabId;
  });
  if (firstTab !== undefined) await tellTab(firstTab, 'errands-changed');
}
