import { startsLikeBlock } from '../../prompt/markers';
import type { Composer } from '../composer/composer';
import type { DraftWatcher } from '../composer/draft-watcher';
import type { ComposerFinder } from '../composer/finder';
import { onChange } from '../dom/on-change';
import type { Page } from '../dom/page';
import { settle } from '../dom/waiting';
import type { DraftWriter } from '../draft-writer';
import type { Planner } from '../planner';
import type { SendDriver } from '../send/driver';
import type { ConversationState } from '../state/conversation';

interface Needs {
  page: Page;
  composers: ComposerFinder;
  drafts: DraftWatcher;
  conversation: ConversationState;
  planner: Planner;
  writer: DraftWriter;
  driver: SendDriver;
  lifetime: AbortSignal;
}

/** Takes a block of Sigil's out of a draft that it has come back into: by recall, undo, a refusal or an edit. */
export function removeReturnedBlocks({
  page,
  composers,
  drafts,
  conversation,
  planner,
  writer,
  driver,
  lifetime,
}: Needs): void {
  let isRemoving = false;
  /** A draft that would not let go of its block is left until it changes. The send replaces that block. */
  let stuck: string | undefined;

  async function remove(composer: Composer): Promise<void> {
    // The editor finishes its own change first.
    await settle();
    const { blockLength, words } = planner.bare(composer);
    const { name } = driver.state.peek();
    if (blockLength === 0 || (name !== 'idle' && name !== 'unsent') || composer.editor.read().partial) return;
    // Where Sigil cannot catch an edit's send, the old block is better than none.
    if (composer.isEdit && !composer.sendButton()) return;
    await writer.remove(composer.editor, blockLength, words);
    // By now it may be another draft, with a block of its own.
    stuck = planner.bare(composer).words === words ? composer.editor.peek() : undefined;
    drafts.check();
  }

  function check(): void {
    const composer = drafts.active?.element.isConnected ? drafts.active : composers.main;
    if (!composer || isRemoving || driver.isBusy.peek()) return;
    const text = composer.editor.peek();
    if (!startsLikeBlock(text)) {
      if (!text.trim()) void driver.cancel();
    } else if (text !== stuck && !(composer.isEdit && conversation.current.off)) {
      isRemoving = true;
      void remove(composer).finally(() => {
        isRemoving = false;
      });
    }
  }

  onChange<unknown>([drafts.changed, page.changes, conversation.id, driver.isBusy], check, lifetime);
}
