import { draftSchema } from '../../entries/entry';
import type { Head } from '../../entries/head';
import { Problem } from '../../i18n/problem';
import type { ChatMemory } from '../../messages/memory';
import type { StoredConversation } from '../../prompt/conversation-schema';
import { conversations } from '../../store/conversations';
import { database, type Transaction, transact } from '../../store/database';
import { allHeads, changeLibrary, trashEntry } from '../../store/library';
import { announce } from '../announce';

const DOCUMENTS = ['plan', 'summary'] as const;

const chatOf = ({ scope }: Head) => (scope.type === 'conversation' ? scope.id : undefined);

/** Every conversation with memory, newest first. One whose record is gone is listed too, so no note is out of sight. */
export async function chatsWithMemory(): Promise<ChatMemory[]> {
  const withNotes = new Set((await allHeads()).flatMap((head) => chatOf(head) ?? []));
  const chats: ChatMemory[] = [];
  for await (const { value } of (await database()).transaction('conversations').store) {
    const { id, site, url, key, plan, summary = null, updatedAt } = value;
    if (withNotes.delete(id) || plan || summary) {
      chats.push({ id, site, url: key === null ? undefined : url, plan, summary, updatedAt });
    }
  }
  const lost = [...withNotes].map((id) => ({ id, plan: null, summary: null, updatedAt: 0 }));
  return [...chats, ...lost].sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function saveDocument(id: string, field: 'plan' | 'summary', text: string | null): Promise<void> {
  await transact(['conversations'], async (tx) => {
    const store = tx.objectStore('conversations');
    const record = await store.get(id);
    if (!record) throw new Problem('errorMissing');
    await store.put({ ...record, [field]: text || null });
  });
  await announce('conversations-changed');
}

/** A plan is no entry, but the trash is where the user will look for it. */
async function trashDocuments(tx: Transaction, record: StoredConversation): Promise<void> {
  const now = Date.now();
  for (const field of DOCUMENTS.filter((name) => record[name])) {
    const draft = draftSchema.parse({
      name: `${field}-md`,
      description: record.url,
      body: record[field],
      kind: 'note',
    });
    const scope = { type: 'conversation', id: record.id } as const;
    const entry = { ...draft, scope, id: crypto.randomUUID(), rev: 1, createdAt: now, updatedAt: now };
    await tx.objectStore('trash').put({ entry, deletedAt: now });
  }
  await tx.objectStore('conversations').put({ ...record, plan: null, summary: null });
}

export async function forgetChats(ids: string[]): Promise<void> {
  const forgotten = new Set<string | undefined>(ids);
  await changeLibrary(
    async (tx) => {
      const notes = (await tx.objectStore('heads').getAll()).filter((head) => forgotten.has(chatOf(head)));
      await Promise.all(notes.map(({ id }) => trashEntry(tx, id)));
      for (const id of ids) {
        const record = await tx.objectStore('conversations').get(id);
        if (record) await trashDocuments(tx, record);
      }
    },
    ['conversations'],
  );
  await announce('conversations-changed');
}

/** The manager never sees a private chat, and the trash must not either. */
export async function forgetPrivateChat(record: StoredConversation): Promise<void> {
  await conversations(true).save({ ...record, plan: null, summary: null });
  await announce('conversations-changed');
}

/** A conversation with no address ended with its page, and no page outlives the browser. */
export async function forgetEndedChats(browserStartedAt: number): Promise<void> {
  const ended = (await chatsWithMemory()).filter(({ url, updatedAt }) => !url && updatedAt < browserStartedAt);
  if (ended.length > 0) await forgetChats(ended.map(({ id }) => id));
}
