import type { Editor } from './editor';
import { insertText, lineByLine, pasteText } from './fallbacks';
import { lineEditor } from './line-elements';

export const quillEditor = (element: HTMLElement): Editor =>
  lineEditor(element, { tag: 'p' }, [pasteText, insertText, lineByLine]);
