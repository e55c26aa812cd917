import type { Conversation } from '../conversation-schema';

export const MOST_CHATS = 4;

/** How long a new tab gets to leave a sign-in page, to show a composer, to stand still while hidden, and to answer. */
export const PATIENCE_MS = { away: 6000, opening: 45_000, hidden: 90_000, answer: 600_000 };

/** What a new chat starts with. */
export type Seed = Partial<Pick<Conversation, 'project' | 'agent' | 'plan' | 'summary' | 'added' | 'dropped' | 'only'>>;

export type Underway = 'opening' | 'sending' | 'waiting';
export type Failure = 'closed' | 'login' | 'held' | 'asks' | 'left' | 'stalled' | 'timeout' | 'cancelled';
export type RunState = Underway | 'answered' | Failure;

/** One new chat that a transfer opened. */
export interface Run {
  site: string;
  name: string;
  seed: Seed;
  draft: string;
  tabId: number;
  /** The frame that took the task. */
  frameId?: number;
  state: RunState;
  startedAt: number;
  /** When its page last changed. */
  heardAt: number;
  answer?: string;
  /** The first chat has been given this outcome. */
  isCollected?: boolean;
}

/** Work that leaves the chat in which it began. It is kept in memory only. */
export interface Transfer {
  id: string;
  kind: 'compact' | 'init' | 'delegate' | 'implement';
  /** The summary, the drafted instructions or the task. */
  text: string;
  source: { site: string; tabId: number; isPrivate: boolean; conversation: string };
  seed: Seed;
  runs: Run[];
}

/** What the browser says of a run's tab. */
export interface TabFacts {
  /** It has loaded another site, or a sign-in page. */
  isAway: boolean;
  isHidden: boolean;
}

export const isUnderway = ({ state }: Pick<Run, 'state'>): boolean =>
  state === 'opening' || state === 'sending' || state === 'waiting';

/** A tab that is stuck cannot say so, so its state is judged from outside. `tab` is undefined once it has closed. */
export function judge(run: Run, tab: TabFacts | undefined, now: number): RunState {
  if (!isUnderway(run)) return run.state;
  if (!tab) return 'closed';
  const [age, quiet] = [now - run.startedAt, now - run.heardAt];
  if (tab.isAway && quiet > PATIENCE_MS.away) return 'login';
  if (run.state === 'opening') return age > PATIENCE_MS.opening ? 'login' : run.state;
  if (age > PATIENCE_MS.answer) return 'timeout';
  return tab.isHidden && quiet > PATIENCE_MS.hidden ? 'stalled' : run.state;
}
