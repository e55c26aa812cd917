import { Problem } from '../i18n/problem';
import type { Handlers } from '../messages/call';
import type { pageCalls } from '../messages/page';
import { newConversation } from '../prompt/conversation';
import type { StoredConversation } from '../prompt/conversation-schema';
import { apply } from '../session/record';
import { conversations } from '../store/conversations';
import { recordUses } from '../store/library';
import type { ChatSender } from './sender';

/** The only way in which a page changes a conversation's record. */
export const recordOperations: Handlers<typeof pageCalls, ChatSender>['page.record'] = async (input, sender) => {
  const { url, conversation: id, address, joins, operations, used } = input;
  const site = sender.site.origin;
  if (!url.startsWith(`${site}/`)) throw new Problem('errorForbidden');
  const place = joins && address.key !== null ? { site, key: address.key } : undefined;
  const record = await conversations(sender.isPrivate).change(id, place, (stored): StoredConversation => {
    if (stored && stored.site !== site) throw new Problem('errorForbidden');
    const before = stored ?? {
      ...newConversation(id, address),
      site,
      startUrl: address.key === null ? url : undefined,
    };
    return { ...operations.reduce(apply, before), url, updatedAt: Date.now() };
  });
  if (!sender.isPrivate) await recordUses(used);
  return record;
};
