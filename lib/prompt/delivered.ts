import type { Conversation, Delivered } from './conversation-schema';
import { isEmpty, type Selection } from './select';

const keyOf = ({ id, path }: Delivered) => `${id}/${path ?? ''}`;

/** The conversation's record once a message has gone out, with `selection` if it carried a block. */
export function afterSend(conversation: Conversation, selection: Selection | undefined, tokens: number): Conversation {
  const counted = { ...conversation, sinceRules: conversation.sinceRules + 1, size: conversation.size + tokens };
  if (!selection) return counted;
  if (isEmpty(selection)) return { ...counted, resend: null };
  const fresh: Delivered[] = selection.parts.map(({ head, path }) => ({
    id: head.id,
    name: head.name,
    rev: head.rev,
    ...(path && { path }),
    ...(head.pack && { pack: `${head.pack.name} ${head.pack.version}`.slice(0, 500) }),
  }));
  const agent = selection.parts.findLast(({ head, path }) => head.kind === 'agent' && !path);
  return {
    ...counted,
    opened: true,
    resend: null,
    listed: selection.digest ?? conversation.listed,
    sinceRules: selection.hasRules ? 0 : counted.sinceRules,
    agent: agent?.head.id ?? conversation.agent,
    delivered: [...new Map([...conversation.delivered, ...fresh].map((item) => [keyOf(item), item])).values()],
  };
}
