import type { Visible } from '../entries/visibility';
import { isFromFolder } from '../files/delivered';
import type { Conversation, Delivered } from './conversation-schema';

export type Standing = 'current' | 'changed' | 'gone';

/** How what a conversation was given compares with the library now. */
export function standingOf({ id, name, rev }: Delivered, visible: Map<string, Visible>): Standing {
  const named = visible.get(name)?.head;
  const head = named?.id === id ? named : [...visible.values()].find((entry) => entry.head.id === id)?.head;
  if (!head) return 'gone';
  return head.rev === rev ? 'current' : 'changed';
}

/** An entry that the conversation has was edited since. */
export const hasDrifted = ({ delivered }: Conversation, visible: Map<string, Visible>): boolean =>
  delivered.some((item) => !isFromFolder(item) && standingOf(item, visible) === 'changed');
