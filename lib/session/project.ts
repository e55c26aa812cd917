import { PROJECT_ID } from '../prompt/commands/built-in';
import { cross, crossedBy } from '../prompt/commands/isolation';
import type { Conversation } from '../prompt/conversation-schema';

/** What a chat took over from another. It ends with a change of project. */
const NO_CARRY_OVER = { plan: null, summary: null, agent: null, only: null, added: [], dropped: [], again: [] };

/** Until something has been said or kept in a chat, its project is only an intention. */
export const isUsed = ({ turns, hasContent }: Conversation): boolean => turns.length > 0 || hasContent;

export const withoutCarryOver = <Record extends Conversation>(record: Record): Record =>
  record.summary || record.plan || record.only ? { ...record, ...NO_CARRY_OVER, formerProjects: [] } : record;

/** The projects that the user must be shown before this chat can join `project`. */
export const obstaclesTo = (record: Conversation, project: string | null): string[] =>
  isUsed(record) ? crossedBy(record, project) : [];

/** The chat in `project`, or as it was if that takes a choice which the user has not made. */
export function joined<Record extends Conversation>(
  record: Record,
  project: string | null,
  shown: string[] = [],
): Record {
  if (project === record.project) return record.isProjectChosen ? record : { ...record, isProjectChosen: true };
  const membership = cross(record, project, shown);
  const chosen = { project, isProjectChosen: true };
  if (!membership) return isUsed(record) ? record : { ...withoutCarryOver(record), ...chosen, formerProjects: [] };
  // A running chat gets what now applies with its next message.
  const resend = record.opened ? (record.resend ?? 'update') : null;
  return { ...record, ...membership, ...chosen, resend, dropped: record.dropped.filter((id) => id !== PROJECT_ID) };
}

/**
 * A chat with no project takes that of its address. An unused one also follows its address from project to project,
 * since the user has gone elsewhere. `before` is the project of the address at which it was last seen.
 */
export function atAddress<Record extends Conversation>(
  record: Record,
  here: string | null,
  before: string | null,
): Record {
  const isOpen = record.project === null && !record.isProjectChosen;
  return here && (isOpen || (here !== before && !isUsed(record))) ? joined(record, here) : record;
}
