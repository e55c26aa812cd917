import type { Editor } from './editor';
import { fallbacks } from './fallbacks';
import { lineEditor } from './line-elements';

/** Tiptap too. */
export const proseMirrorEditor = (element: HTMLElement): Editor =>
  lineEditor(element, { tag: 'p' }, fallbacks('paste-html', 'insert-text', 'line-by-line'));
