import { commandOf, isLocal, PLAN_ID } from './commands/built-in';
import type { Conversation, Delivered } from './conversation-schema';
import { isEmpty, type Part, type Selection } from './select';

const keyOf = ({ id, path }: Delivered) => `${id}/${path ?? ''}`;

/** After this many messages the user has moved on, and a reply with headings is just a reply. */
const MOST_TURNS = 6;

/** A command waits for its document through any questions, and `$plan` for revisions until the plan is handed on. */
function awaitingAfter({ awaiting }: Conversation, parts: Part[]): Conversation['awaiting'] {
  const command = parts.map(({ head }) => commandOf(head)).find(Boolean);
  if (command && !isLocal(command)) return { command, turns: 0 };
  if (!awaiting || awaiting.turns >= MOST_TURNS || parts.some(({ head }) => head.id === PLAN_ID)) return null;
  return { ...awaiting, turns: awaiting.turns + 1 };
}

/** The conversation's record once a message has gone out, with `selection` if it carried a block. */
export function afterSend(conversation: Conversation, selection: Selection | undefined, tokens: number): Conversation {
  const counted = {
    ...conversation,
    sinceRules: conversation.sinceRules + 1,
    size: conversation.size + tokens,
    awaiting: awaitingAfter(conversation, selection?.parts ?? []),
  };
  if (!selection) return counted;
  if (isEmpty(selection)) return { ...counted, resend: null };
  // A command is for one message, and is never sent again.
  const fresh: Delivered[] = selection.parts
    .filter(({ head }) => !commandOf(head))
    .map(({ head, path }) => ({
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
