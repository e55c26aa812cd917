import { settle } from '../dom/waiting';
import type { Editor } from './editor';

/** Types at the caret, a line at a time: some editors flatten a longer insertion, and apply each after its task. */
export async function typeLines(editor: Editor, text: string): Promise<void> {
  for (const [piece] of text.matchAll(/\n|[^\n]+/g)) {
    await settle();
    if (piece === '\n') editor.newline();
    else editor.type(piece);
  }
}
