import type { Span } from '../../prompt/code-spans';
import { heldBlock } from '../../prompt/held-block';
import { until } from '../dom/waiting';
import type { Editor } from '../editors/editor';
import { typeLines } from '../editors/type-lines';
import type { SiteKnowledge } from '../site';

/** Lexical and Slate can draw a change some tasks later. Writing again before that would double the text. */
const LATE_MS = 250;

const comparable = (text: string) => text.replaceAll('\u00a0', ' ').trimEnd();

export function shows(editor: Editor, expected: string): boolean {
  const { text, partial } = editor.read();
  if (!partial) return comparable(text) === comparable(expected);
  const lines = new Set(comparable(expected).split('\n').map(comparable));
  return text.split('\n').every((line) => lines.has(comparable(line)));
}

export const holdsBlock = (editor: Editor): boolean => {
  const { text, partial } = editor.read();
  return !!partial || /^\s*BEGIN SIGIL/.test(text);
};

const moved = ([from, to]: Span, by: number): Span => [Math.max(0, from + by), Math.max(0, to + by)];

/** Takes the block out of the draft and keeps the caret in its place. `words` is what a partly drawn editor gets back. */
export async function removeBlock(editor: Editor, words: string): Promise<void> {
  const selection = editor.selection();
  const isLong = editor.reveal?.();
  const { text, partial } = editor.read();
  const length = heldBlock(text)?.length ?? 0;
  if (!length && !partial) return;
  const rest = partial ? words : text.slice(length);
  await editor.cut(length, rest);
  await until(() => shows(editor, rest), LATE_MS);
  if (selection && !isLong) editor.select(...moved(selection, -length));
}

/** Undoes a write that went wrong, wherever its text landed. */
async function restore(editor: Editor, words: string): Promise<boolean> {
  if (shows(editor, words)) return true;
  const text = comparable(editor.read().text);
  const own = comparable(words);
  if (own && text.endsWith(own)) await editor.cut(text.length - own.length, words);
  else if (own && text.startsWith(own)) {
    editor.select(words.length, editor.read().text.length);
    editor.type('');
  }
  if (await until(() => shows(editor, words), LATE_MS)) return true;
  editor.select(0, editor.read().text.length);
  editor.type('');
  await typeLines(editor, words);
  return until(() => shows(editor, words), LATE_MS);
}

/** Puts `block` in front of `words`, in place of any block that is there. On failure the draft is restored. */
export async function writeBlock(editor: Editor, block: string, words: string, site: SiteKnowledge): Promise<boolean> {
  // A draft that cannot be read whole could not be restored either.
  if (editor.read().partial) return !block;
  if (holdsBlock(editor)) await removeBlock(editor, words);
  if (!block) return shows(editor, words);
  const selection = editor.selection();
  const known = site.record.learnt.write;
  const writes = editor.writes
    .filter(({ name }) => !(name.startsWith('paste') && site.profile?.pasteBecomesFile))
    // A slow write is never preferred: one unlucky failure of the fast one must not cost seconds for ever.
    .sort((a, b) => Number(b.name === known && block.length < 4000) - Number(a.name === known && block.length < 4000));
  for (const write of writes) {
    await write.prepend(editor, block);
    const isWritten = () => shows(editor, block + words);
    // Twice, because the site's own copy of the draft trails the moment at which its editor draws the text.
    if ((await until(isWritten, LATE_MS)) && (await until(isWritten, 0))) {
      site.learn({ write: write.name });
      const keptCaret = write.name === 'direct' && !(editor.element instanceof HTMLTextAreaElement);
      if (selection && !keptCaret) editor.select(...moved(selection, block.length));
      return true;
    }
    if (!editor.element.isConnected || !(await restore(editor, words))) break;
    if (selection) editor.select(...selection);
  }
  return false;
}
