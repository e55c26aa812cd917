import { isLocal } from '../../prompt/commands/built-in';
import type { Chat } from '../chat';
import { load } from '../later';
import type { Commands } from './start';

/** All that the start script knows of memory, agents and commands: when to load them. */
export function watchForCommands(chat: Chat): void {
  let commands: Commands | undefined;
  const use = (action?: (commands: Commands) => Promise<void>) =>
    load('commands')
      .then((start) => {
        commands ??= start(chat);
        return action?.(commands);
      })
      .catch((error) => chat.report('command', error));

  chat.sender.claims.push((composer, plan) => isLocal(plan.command) && !!use(({ run }) => run(composer, plan)));
  chat.replies.finished.on((reply) => use(({ read }) => read(reply)));
  chat.library.changed.on(() => chat.library.needsCommands && use());
}
