import { isLocal } from '../../prompt/commands/built-in';
import { LONG_CONVERSATION } from '../../prompt/commands/documents';
import { onChange } from '../dom/on-change';
import type { Check } from '../send/tasks';
import type { ConversationState } from '../state/conversation';
import type { LibraryState } from '../state/library';
import type { OverlayState } from '../state/overlay';
import type { FinishedReply, Replies } from '../state/reply';
import type { Commands } from './commands/start';

interface Needs {
  conversation: ConversationState;
  library: LibraryState;
  replies: Replies;
  overlay: OverlayState;
  /** Loads the lazy script. */
  commands(): Promise<Commands>;
  lifetime: AbortSignal;
}

/** All that the first script knows of memory, agents and commands: when they are needed. */
export function watchForCommands({ conversation, library, replies, overlay, commands, lifetime }: Needs): Check {
  const use = (action?: (commands: Commands) => Promise<void>) =>
    void commands()
      .then(action)
      .catch((error) => overlay.report('command', error));

  function concernsCommands({ requests }: FinishedReply): boolean {
    const { awaiting, agent, only, size } = conversation.current;
    return (
      !!(awaiting || agent || only) || size > LONG_CONVERSATION || requests.some(({ name }) => name === 'remember')
    );
  }

  onChange([replies.newest], (reply) => reply && concernsCommands(reply) && use(({ read }) => read(reply)), lifetime);
  onChange([library.version], () => library.needsCommands && use(), lifetime);
  return ({ composer, plan, choice }) => {
    if (choice || !isLocal(plan.command)) return 'go';
    use(({ run }) => run(composer, plan));
    return 'stop';
  };
}
