import type { Editor } from './editor';
import { fallbacks } from './fallbacks';
import { lineEditor } from './line-elements';

export const quillEditor = (element: HTMLElement): Editor =>
  lineEditor(element, { tag: 'p' }, fallbacks('paste-text', 'insert-text', 'line-by-line'));
