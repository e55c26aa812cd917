import type { Handlers } from '../../messages/call';
import type { memoryCalls, memoryChatCalls } from '../../messages/memory';
import { allErrands } from '../../store/errands';
import { locate } from '../locate';
import { openManager } from '../open-manager';
import type { ChatSender } from '../sender';
import { chatsWithMemory, forgetChats, forgetPrivateChat, saveDocument } from './chats';
import { cancel, delegate, delegationsOf, isDelegatedBy, markCollected, progressOf, retry } from './delegation';
import { continueIn, errandIn, implementElsewhere, openReview, readErrand } from './errands';
import { showTab } from './new-chat';
import { confirmNotes, moveFromPage, saveFromPage, saveNote, undoFromPage } from './notes';
import { commandPrompts, savePrompt } from './prompts';
import { approve, listProposals, propose, reject } from './proposals';
import { reportTask, takeTask } from './tasks';

export const memoryHandlers: Handlers<typeof memoryCalls> = {
  'memory.proposals': listProposals,
  'memory.approve': ({ id, fact, scope }) => approve(id, fact, scope),
  'memory.reject': ({ ids }) => reject(ids),
  'memory.confirm': ({ ids }) => confirmNotes(ids),
  'memory.saveNote': ({ id, fact, scope }) => saveNote(id, fact, scope),
  'memory.chats': chatsWithMemory,
  'memory.saveDocument': ({ id, field, text }) => saveDocument(id, field, text),
  'memory.forget': ({ id }) => forgetChats([id]),
  'commands.prompts': commandPrompts,
  'commands.savePrompt': ({ command, prompt }) => savePrompt(command, prompt),
  'errand.read': ({ id }) => readErrand(id),
  'errand.progress': ({ id }) => progressOf(id),
  'errand.continue': continueIn,
  'errand.delegate': delegate,
  'errand.retry': ({ id, index }) => retry(id, index),
  'errand.cancel': ({ id }) => cancel(id),
  async 'errand.showTab'({ id, index }) {
    const { source, runs } = errandIn(await allErrands(), id);
    await showTab(index === undefined ? source.tabId : runs[index]?.tabId);
  },
};

export const memoryChatHandlers: Handlers<typeof memoryChatCalls, ChatSender> = {
  'note.save': saveFromPage,
  'note.move': moveFromPage,
  'note.undo': ({ id }, sender) => undoFromPage(id, sender),
  'note.propose': propose,
  async 'chat.documents'(where, sender) {
    const { record } = await locate(where, sender);
    return record ? { plan: record.plan, summary: record.summary } : null;
  },
  async 'chat.end'(where, sender) {
    const { place, record } = await locate(where, sender);
    if (!sender.isPrivate) await openManager(`memory?${new URLSearchParams({ forget: place.conversation })}`);
    else if (record) await forgetPrivateChat(record);
  },
  'chat.review': openReview,
  'chat.implement': implementElsewhere,
  'task.take': (_input, sender) => takeTask(sender),
  'task.report': reportTask,
  'delegation.list': (_input, sender) => delegationsOf(sender),
  'delegation.collected': ({ id, states }, sender) => markCollected(id, states, sender),
  async 'delegation.show'({ id }, sender) {
    if (isDelegatedBy(errandIn(await allErrands(), id), sender)) await openManager(`delegate?id=${id}`);
  },
};
