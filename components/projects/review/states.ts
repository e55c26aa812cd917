import type { ChangeState } from '@/lib/files/change';
import type { TextKey } from '@/lib/i18n/catalog';
import type { ChangeSummary } from '@/lib/messages/files';
import type { Tone } from '../../ui/badge';

export const STATES: Record<ChangeState, { name: TextKey; tone: Tone }> = {
  proposed: { name: 'reviewProposed', tone: 'accent' },
  applying: { name: 'reviewUnfinished', tone: 'warn' },
  applied: { name: 'reviewApplied', tone: 'good' },
  undoing: { name: 'reviewUnfinished', tone: 'warn' },
  undone: { name: 'reviewUndone', tone: 'plain' },
  rejected: { name: 'reviewRejected', tone: 'plain' },
  stale: { name: 'reviewNotApplied', tone: 'warn' },
  failed: { name: 'reviewNotApplied', tone: 'bad' },
};

export const needsAttention = ({ state, wasInterrupted }: ChangeSummary): boolean =>
  wasInterrupted || ['proposed', 'applying', 'undoing'].includes(state);
