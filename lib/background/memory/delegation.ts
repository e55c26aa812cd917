import { Problem } from '../../i18n/problem';
import type { Delegation } from '../../messages/memory';
import { tellTab } from '../../messages/news';
import { type Errand, isUnderway, judge, type Run } from '../../prompt/commands/errand';
import { changeErrands } from '../../store/errands';
import type { ChatSender } from '../sender';
import { entriesFor, errandIn } from './errands';
import { startRuns, tabFacts } from './new-chat';

interface Order {
  id: string;
  task: string;
  chats: { site: string; entries: string[] }[];
  inWindows: boolean;
}

export const isDelegatedBy = ({ kind, source }: Errand, { tabId, site }: ChatSender): boolean =>
  kind === 'delegate' && source.tabId === tabId && source.site === site.origin;

export const isOutstanding = ({ runs }: Errand): boolean => runs.some((run) => !run.isCollected);

/** Changes an errand, and has its first chat look again. */
async function changeDelegation(id: string, change: (errand: Errand) => void | Promise<void>): Promise<void> {
  const tabId = await changeErrands(async (errands) => {
    const errand = errandIn(errands, id);
    await change(errand);
    return errand.source.tabId;
  });
  await tellTab(tabId, 'errands-changed');
}

export const delegate = ({ id, task, chats, inWindows }: Order): Promise<void> =>
  changeDelegation(id, async (errand) => {
    if (errand.kind !== 'delegate' || errand.runs.length > 0) throw new Problem('delegateStarted');
    const wanted = await Promise.all(
      chats.map(async ({ site, entries }) => {
        const only = await entriesFor(errand, site, entries);
        return { site, draft: task, seed: { project: errand.seed.project, added: only, only } };
      }),
    );
    errand.text = task;
    errand.runs = await startRuns(wanted, (index) => ({
      isPrivate: errand.source.isPrivate,
      isActive: false,
      column: inWindows ? { index, count: chats.length } : undefined,
    }));
  });

/** In front this time, since a hidden tab may be what went wrong. */
export const retry = (id: string, index: number): Promise<void> =>
  changeDelegation(id, async ({ runs, source: { isPrivate } }) => {
    const run = runs[index];
    if (!run || isUnderway(run) || run.state === 'answered') return;
    runs.splice(index, 1, ...(await startRuns([run], () => ({ isPrivate, isActive: true }))));
  });

export const cancel = (id: string): Promise<void> =>
  changeDelegation(id, ({ runs }) => {
    for (const run of runs.filter(isUnderway)) run.state = 'cancelled';
  });

/** A sleeping worker has no timers, so deadlines are checked whenever someone asks. */
async function judgeRuns({ runs }: Errand): Promise<Run[]> {
  for (const run of runs.filter(isUnderway)) run.state = judge(run, await tabFacts(run), Date.now());
  return runs;
}

export const progressOf = (id: string): Promise<Run[]> => changeErrands((errands) => judgeRuns(errandIn(errands, id)));

export const delegationsOf = (sender: ChatSender): Promise<Delegation[]> =>
  changeErrands((errands) =>
    Promise.all(
      errands
        .filter((errand) => isDelegatedBy(errand, sender) && isOutstanding(errand))
        .map(async (errand) => ({
          id: errand.id,
          text: errand.text,
          conversation: errand.source.conversation,
          runs: (await judgeRuns(errand)).map(({ name, state, answer, isCollected }) => ({
            name,
            state,
            answer,
            isCollected,
          })),
        })),
    ),
  );

export const markCollected = (id: string, states: string[], sender: ChatSender): Promise<void> =>
  changeErrands((errands) => {
    const errand = errandIn(errands, id);
    if (!isDelegatedBy(errand, sender)) throw new Problem('errorForbidden');
    for (const [index, run] of errand.runs.entries()) run.isCollected ||= run.state === states[index];
  });
