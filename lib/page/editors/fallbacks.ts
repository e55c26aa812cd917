import { settle } from '../dom/waiting';
import type { Editor, Write } from './editor';
import { typeLines } from './type-lines';

/** Below every known size at which a site turns a paste into a file. */
const PASTE_CHUNK = /[\s\S]{1,900}/gu;

function paste({ element }: Editor, type: string, data: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData(type, data);
  element.dispatchEvent(
    new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
}

/** Works almost everywhere, but Chromium takes seconds for thousands of lines. */
function insertText(editor: Editor, text: string): void {
  editor.select(0);
  editor.type(text);
}

async function pasteText(editor: Editor, text: string): Promise<void> {
  editor.select(0);
  for (const [chunk] of text.matchAll(PASTE_CHUNK)) {
    await settle();
    paste(editor, 'text/plain', chunk);
  }
}

/** ProseMirror drops blank lines from pasted text, but takes a slice of its own kind as it is. */
function pasteParagraphs(editor: Editor, text: string): void {
  const paragraphs = text.split('\n').map((line, index) => {
    const paragraph = document.createElement('p');
    if (index === 0) paragraph.setAttribute('data-pm-slice', '1 1 []');
    paragraph.textContent = line;
    return paragraph.outerHTML;
  });
  editor.select(0);
  paste(editor, 'text/html', paragraphs.join(''));
}

async function lineByLine(editor: Editor, text: string): Promise<void> {
  editor.select(0);
  await typeLines(editor, text);
}

const FALLBACKS = {
  'insert-text': insertText,
  'paste-text': pasteText,
  'paste-html': pasteParagraphs,
  'line-by-line': lineByLine,
};

/** Slower writes, in order, for sites that ignore an editor's fast one. */
export const fallbacks = (...names: (keyof typeof FALLBACKS)[]): Write[] =>
  names.map((name) => ({ name, isSlow: true, prepend: FALLBACKS[name] }));
