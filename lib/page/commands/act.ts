import { t } from '../../i18n/t';
import type { Conversation } from '../../prompt/conversation-schema';
import { mentionText } from '../../prompt/mentions';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import { appendToDraft } from '../composer/fill';
import { settle } from '../dom/waiting';
import { writeBlock } from '../send/write';
import type { Action } from '../view';

/** A button whose failure is shown to the user. */
export const action = (chat: Chat, label: string, run: () => Promise<unknown>): Action => ({
  label,
  run: () => void run().catch((error) => chat.report('command', error)),
});

/** For a change that alters what the worker lets this conversation see. A send waits for the new copy. */
export async function changeConversation(
  { conversation, library }: Chat,
  fields: Partial<Conversation>,
): Promise<void> {
  library.invalidate();
  await conversation.update(fields);
  library.invalidate();
  await library.refresh();
}

/** How a built-in entry is written here. Its name depends on whether an entry of the user's has the usual one. */
export function mentionOf(chat: Chat, id: string): string | undefined {
  const head = [...chat.library.visible(chat.model).values()].find((entry) => entry.head.id === id)?.head;
  return head && mentionText(head, chat.site.settings.triggers);
}

/** Adds to the draft. Many lines take the block's way in, which finds a write that the site does not undo. */
export async function write({ site }: Chat, composer: Composer, text: string): Promise<boolean> {
  const lines = composer.isEmpty ? text.slice(0, text.lastIndexOf('\n') + 1) : '';
  if (lines && !(await writeBlock(composer.editor, lines, '', site))) return false;
  return appendToDraft(composer, text.slice(lines.length));
}

/** Adds `text` to the draft. It is sent only if it is the whole draft, since the user's own words are theirs to send. */
export async function fillIn(chat: Chat, text: string, sends = false): Promise<void> {
  const composer = chat.composers.main;
  const wasEmpty = composer?.isEmpty;
  if (!composer || !(await write(chat, composer, text))) {
    chat.view.notify('command', { text: t('commandFillFailed', { text }), tone: 'problem' });
  } else if (sends && wasEmpty) await chat.sender.send(composer);
  else if (sends) chat.view.notify('command', { text: t('commandAddedToDraft') });
}

/** Puts a command in front of the draft, in place of any that is there. */
export async function insertCommand(chat: Chat, id: string): Promise<void> {
  const composer = chat.composers.main;
  const mention = mentionOf(chat, id);
  if (!composer || !mention) return;
  const { editor } = composer;
  const { held, words, command, mentions } = chat.planner.plan(composer);
  const end = command ? (mentions[0]?.end ?? 0) : 0;
  editor.element.focus();
  editor.select(held, held + end + (words[end] === ' ' ? 1 : 0));
  await settle();
  editor.type(`${mention} `);
  await settle();
  editor.select(editor.read().text.length);
}
