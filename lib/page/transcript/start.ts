import { answerRequests } from '../answer-requests';
import type { Chat } from '../chat';
import { type DrawFold, foldBlocks } from './fold';
import { ReplyWatcher } from './reply-watcher';

/** Starts the features that have nothing to do until there is a message on the page. */
export function startTranscript(chat: Chat, drawFold: DrawFold): ReplyWatcher {
  answerRequests(chat);
  foldBlocks(chat, drawFold);
  return new ReplyWatcher(chat);
}
