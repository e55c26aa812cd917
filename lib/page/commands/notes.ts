import type { Scope } from '../../entries/entry';
import { t } from '../../i18n/t';
import { ask } from '../../messages/ask';
import { proposalsIn } from '../../prompt/requests';
import type { Chat } from '../chat';
import type { FinishedReply } from '../transcript/reply-watcher';
import { action } from './act';

const MOST_PER_REPLY = 5;
const SCOPES = {
  conversation: { saved: 'rememberedForChat', move: 'rememberMoveToChat' },
  project: { saved: 'rememberedForProject', move: 'rememberMoveToProject' },
  everywhere: { saved: 'rememberedForSite', move: 'rememberMoveToAll' },
} as const;

function showSaved(chat: Chat, id: string, scope: Scope['type']): void {
  const { view, library, conversation, site } = chat;
  const project = library.projects.find((other) => other.id === library.project)?.name;
  const move = (to: Scope['type']) =>
    action(chat, t(SCOPES[to].move, { project: project ?? '' }), async () => {
      // A chat that has sent nothing has no record yet for its note to belong to.
      if (to === 'conversation') await conversation.update({});
      await ask('note.move', { ...library.where, id, scope: to });
      library.invalidate();
      showSaved(chat, id, to);
    });
  const undo = action(chat, t('undo'), async () => {
    await ask('note.undo', { id });
    library.invalidate();
    view.notify('remember', { text: t('rememberUndone') });
  });
  const others = (Object.keys(SCOPES) as Scope['type'][]).filter((to) => to !== scope && (to !== 'project' || project));
  const remark = site.settings.manifest === 'full' ? 'rememberOtherSites' : 'rememberNotListed';
  const saved = t(SCOPES[scope].saved, { project: project ?? '' });
  view.notify('remember', {
    text: scope === 'conversation' ? saved : `${saved} ${t(remark)}`,
    actions: [undo, ...others.map(move)],
  });
}

export async function remember(chat: Chat, fact: string): Promise<void> {
  const { id, scope } = await ask('note.save', { ...chat.library.where, fact });
  chat.library.invalidate();
  showSaved(chat, id, scope);
}

export async function proposeNotes(chat: Chat, reply: FinishedReply): Promise<void> {
  if (!chat.site.settings.proposals) return;
  const facts = proposalsIn(reply.text)
    .slice(0, MOST_PER_REPLY)
    .filter((fact) => reply.isNew(`remember ${fact}`));
  if (facts.length === 0) return;
  const { added, isFull } = await ask('note.propose', { ...chat.library.where, facts });
  if (added === 0 && !isFull) return;
  chat.view.notify('proposals', {
    text: isFull ? t('inboxFull') : t('inboxProposed', { count: added }),
    tone: isFull ? 'problem' : 'brief',
    actions: [action(chat, t('inboxReview'), () => ask('page.openManager', { route: 'memory' }))],
  });
}
