import { Problem } from '../../../i18n/problem';
import { t } from '../../../i18n/t';
import { ask } from '../../../messages/ask';
import { onNews } from '../../../messages/news';
import { isDocument, MOST_CHARACTERS, unwrapped } from '../../../prompt/commands/documents';
import type { FinishedReply } from '../../state/reply';
import { markdownOf } from '../../transcript/reply-markdown';
import type { OpenDialog } from '../dialog';
import { type ActNeeds, changeConversation } from './act';
import { planActions } from './plan';

interface Needs extends ActNeeds {
  openDialog: OpenDialog;
  lifetime: AbortSignal;
}

const WORDS = {
  compact: { ready: 'compactReady', review: 'compactReview' },
  init: { ready: 'initReady', review: 'initReview' },
} as const;

/** A reply that only asks for an entry is not yet an answer. */
export const isRequest = ({ text, requests }: FinishedReply): boolean =>
  text.length < 600 && requests.some(({ name }) => name !== 'remember');

async function keepPlan(needs: Needs, plan: string): Promise<void> {
  await changeConversation(needs, { plan });
  const edit = { label: t('planEdit'), run: () => needs.openDialog({ kind: 'panel' }) };
  needs.overlay.notify('document', { text: t('planKept'), actions: [...planActions(needs), edit] });
}

async function review(needs: Needs, kind: 'compact' | 'init', text: string, opens: boolean): Promise<void> {
  const open = () => ask('chat.review', { ...needs.library.where, kind, text });
  const again = { ...needs.overlay.action(t(WORDS[kind].review), open), stays: true };
  needs.overlay.notify('document', { text: t(WORDS[kind].ready), actions: [again] });
  await needs.conversation.choose({ awaiting: null });
  if (opens) await open();
}

/** Takes the plan, summary or instructions that a command asked for. Where a reply may be questions, the user decides. */
export async function readDocument(needs: Needs, reply: FinishedReply): Promise<void> {
  const { awaiting, plan } = needs.conversation.current;
  if (!awaiting || isRequest(reply)) return;
  const { command, turns } = awaiting;
  const text = unwrapped(markdownOf(reply));
  if (text.length > MOST_CHARACTERS) throw new Problem('commandTooLong', { count: MOST_CHARACTERS });
  const take = (opens: boolean) => (command === 'plan' ? keepPlan(needs, text) : review(needs, command, text, opens));
  const offer = (label: string, question: string) =>
    needs.overlay.notify('document', { text: question, actions: [needs.overlay.action(label, () => take(true))] });

  const isWanted = isDocument(text, turns === 0);
  if (command === 'plan' && plan) {
    // The kept plan may hold the user's edits.
    if (isWanted && text !== plan) offer(t('planReplace'), t('planNewer'));
  } else if (isWanted && !reply.isRestored) await take(!document.hidden);
  else offer(t('commandUseReply'), t('commandAwaiting', { command }));
}

/** A conversation with no address is never read from the store again, so it must fetch what the manager changed. */
export function followEdits(needs: Needs): void {
  async function follow(): Promise<void> {
    const { id, key, plan, summary } = needs.conversation.current;
    const stored = key === null && (plan || summary) && (await ask('chat.documents', needs.library.where));
    if (!stored || needs.conversation.current.id !== id) return;
    if (stored.plan !== plan || stored.summary !== summary) await changeConversation(needs, stored);
  }
  onNews((news) => news === 'conversations-changed' && follow().catch(() => {}), needs.lifetime);
}
