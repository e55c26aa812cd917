import type { TextKey } from '../../i18n/catalog';
import { t } from '../../i18n/t';
import type { Command } from './built-in';
import type { RunState } from './transfer';

export const COMMAND_HINTS: Record<Command, TextKey> = {
  remember: 'commandRemember',
  plan: 'commandPlan',
  compact: 'commandCompact',
  init: 'commandInit',
  delegate: 'commandDelegate',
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
