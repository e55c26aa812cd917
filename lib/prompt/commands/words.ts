import type { TextKey } from '../../i18n/catalog';
import { t } from '../../i18n/t';
import type { Command, Prompted } from './built-in';
import { crossedBy, type Membership } from './isolation';
import type { RunState } from './transfer';

export const COMMAND_HINTS: Record<Command, TextKey> = {
  remember: 'commandRemember',
  plan: 'commandPlan',
  compact: 'commandCompact',
  init: 'commandInit',
  learn: 'commandLearn',
  improve: 'commandImprove',
  memories: 'commandMemories',
  delegate: 'commandDelegate',
};

/** What each document is called, how its arrival is announced, and the button that takes it. */
export const DOCUMENT_WORDS: Record<Prompted, Record<'name' | 'ready' | 'take', TextKey>> = {
  plan: { name: 'planTitle', ready: 'planReady', take: 'planKeep' },
  compact: { name: 'compactSummary', ready: 'compactReady', take: 'compactReview' },
  init: { name: 'initTitle', ready: 'initReady', take: 'initReview' },
  learn: { name: 'learnTitle', ready: 'learnReady', take: 'initReview' },
  improve: { name: 'improveRevision', ready: 'improveReady', take: 'improveReview' },
  memories: { name: 'memoriesList', ready: 'memoriesReady', take: 'inboxReview' },
};

export const RUN_WORDS: Record<RunState, TextKey> = {
  opening: 'runOpening',
  sending: 'runSending',
  waiting: 'runWaiting',
  answered: 'runAnswered',
  closed: 'runClosed',
  login: 'runLogin',
  held: 'runHeld',
  asks: 'runAsks',
  left: 'runLeft',
  stalled: 'runStalled',
  timeout: 'runTimeout',
  cancelled: 'runCancelled',
};

export const projectNames = (ids: string[], projects: { id: string; name: string }[]): string =>
  ids.map((id) => projects.find((project) => project.id === id)?.name ?? t('projectDeleted')).join(', ');

/** Both sides of a crossing, by name. */
export function crossingNames(from: Membership, to: string | null, projects: { id: string; name: string }[]) {
  const named = (ids: string[]) => projectNames(ids, projects) || t('panelNoProject');
  return { from: named(crossedBy(from, to)), to: named(to ? [to] : []) };
}
