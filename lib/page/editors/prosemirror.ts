import type { Editor } from './editor';
import { insertText, lineByLine, pasteParagraphs } from './fallbacks';
import { lineEditor } from './line-elements';

/** Tiptap too. */
export const proseMirrorEditor = (element: HTMLElement): Editor =>
  lineEditor(element, { tag: 'p' }, [pasteParagraphs, insertText, lineByLine]);
