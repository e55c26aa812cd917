import { Problem } from '../../i18n/problem';
import { t } from '../../i18n/t';
import { ask } from '../../messages/ask';
import { onNews } from '../../messages/news';
import { isDocument, MOST_CHARACTERS, unwrapped } from '../../prompt/commands/documents';
import { requestsIn } from '../../prompt/requests';
import type { Chat } from '../chat';
import type { FinishedReply } from '../transcript/reply-watcher';
import { action, changeConversation } from './act';
import { planActions } from './plan';
import { markdownOf } from './reply-markdown';

const WORDS = {
  compact: { ready: 'compactReady', review: 'compactReview' },
  init: { ready: 'initReady', review: 'initReview' },
} as const;

/** A reply that only asks for an entry is not yet an answer. */
export const isRequest = ({ text }: FinishedReply): boolean => text.length < 600 && requestsIn(text).length > 0;

async function keepPlan(chat: Chat, plan: string): Promise<void> {
  await changeConversation(chat, { plan });
  const edit = { label: t('planEdit'), run: () => chat.view.set({ dialog: { kind: 'panel' } }) };
  chat.view.notify('document', { text: t('planKept'), actions: [...planActions(chat), edit] });
}

async function review(chat: Chat, kind: 'compact' | 'init', text: string, opens: boolean): Promise<void> {
  const open = () => ask('chat.review', { ...chat.library.where, kind, text });
  const again = { ...action(chat, t(WORDS[kind].review), open), stays: true };
  chat.view.notify('document', { text: t(WORDS[kind].ready), actions: [again] });
  await chat.conversation.update({ awaiting: null });
  if (opens) await open();
}

/** Takes the plan, summary or instructions that a command asked for. Where a reply may be questions, the user decides. */
export async function readDocument(chat: Chat, reply: FinishedReply): Promise<void> {
  const { awaiting, plan } = chat.conversation.current;
  if (!awaiting || isRequest(reply)) return;
  const { command, turns } = awaiting;
  const text = unwrapped(markdownOf(reply));
  if (text.length > MOST_CHARACTERS) throw new Problem('commandTooLong', { count: MOST_CHARACTERS });
  const take = (opens: boolean) => (command === 'plan' ? keepPlan(chat, text) : review(chat, command, text, opens));
  const offer = (label: string, question: string) =>
    chat.view.notify('document', { text: question, actions: [action(chat, label, () => take(true))] });

  const isWanted = isDocument(text, turns === 0);
  if (command === 'plan' && plan) {
    // The kept plan may hold the user's edits.
    if (isWanted && text !== plan) offer(t('planReplace'), t('planNewer'));
  } else if (isWanted) await take(!document.hidden);
  else offer(t('commandUseReply'), t('commandAwaiting', { command }));
}

/** A conversation with no address is never read from the store again, so it must fetch what the manager changed. */
export function followEdits(chat: Chat): void {
  async function follow(): Promise<void> {
    const { id, key, plan, summary } = chat.conversation.current;
    const stored = key === null && (plan || summary) && (await ask('chat.documents', chat.library.where));
    if (!stored || chat.conversation.current.id !== id) return;
    if (stored.plan !== plan || stored.summary !== summary) await changeConversation(chat, stored);
  }
  onNews((news) => news === 'conversations-changed' && follow().catch(() => {}), chat.signal);
}
