import type { Chat } from '../chat';
import { Emitter } from '../dom/emitter';
import { load } from '../later';
import type { FinishedReply, ReplyWatcher } from './reply-watcher';
import type { SentMessage } from './sent-message';

/** Stands in for the code that reads the transcript, and loads it once the user types or a sent block is on the page. */
export class Replies {
  readonly finished = new Emitter<FinishedReply>();
  watcher: ReplyWatcher | undefined;

  constructor(private readonly chat: Chat) {
    const stopLooking = chat.page.changed.on((nodes) => {
      const hasBlock = (node: Node) =>
        (node instanceof Document ? node.body : node)?.textContent?.includes('END SIGIL');
      if (this.watcher) stopLooking();
      else if (nodes.some(hasBlock)) this.prepare();
    });
  }

  /** A failure is reported by the send that needs it. */
  prepare(): void {
    this.start().catch(() => {});
  }

  expect(message: SentMessage): void {
    const { id } = this.chat.conversation.current;
    this.start().then(
      (watcher) => watcher.expect(message, id),
      (error) => this.chat.report('request', error),
    );
  }

  async start(): Promise<ReplyWatcher> {
    const start = await load('transcript');
    this.watcher ??= start(this.chat);
    return this.watcher;
  }
}
