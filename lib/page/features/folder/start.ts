import type { Phrase } from '../../../i18n/problem';
import { onChange } from '../../dom/on-change';
import type { FolderFeature } from '../../state/folder';
import type { Replies } from '../../state/reply';
import { answerFiles, type FileAnswerNeeds } from './answers';
import { DueFiles, type DueNeeds } from './due';
import { FolderNotices } from './notices';
import { PathOptions } from './path-options';

export interface FolderNeeds extends DueNeeds, FileAnswerNeeds {
  replies: Replies;
  lifetime: AbortSignal;
}

export function startFolder(needs: FolderNeeds): FolderFeature {
  const { folder, library, conversation, replies, lifetime } = needs;
  const due = new DueFiles(needs);
  const notices = new FolderNotices(needs);
  const paths = new PathOptions(needs);
  /** What kept the newest reply from its answer. */
  let unanswered: Phrase | undefined;

  function showNotices(): void {
    notices.offerReview(due.current?.waiting);
    notices.warn(due.current?.trouble ?? unanswered);
  }

  function invalidate(): void {
    due.invalidate();
    if (unanswered) folder.round.value++;
  }

  onChange<unknown>([folder.version, library.version, conversation.id], showNotices, lifetime);
  onChange(
    [replies.newest],
    () => {
      unanswered = undefined;
      showNotices();
    },
    lifetime,
  );
  // The disk sends no events here, and the user may have been away changing a file, or renewing the grant.
  addEventListener('focus', invalidate, { signal: lifetime });

  return {
    isPartOfPath: (mention, typed) => due.isPartOfPath(mention, typed),
    plan: (selection, draft) => due.plan(selection, draft),
    options: (query, entries) => paths.after(entries, query),
    holdsMessage: () => notices.isWarningUnseen(),
    invalidate,
    async answer(reply) {
      const { results, trouble } = await answerFiles(reply, due.current?.reports ?? [], needs);
      unanswered = trouble;
      showNotices();
      return results;
    },
  };
}
