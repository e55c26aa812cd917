import { beforeInputEditor } from './before-input';
import type { Editor } from './editor';
import { fallbacks } from './fallbacks';

/** One multi-line `insertText` is not among the fallbacks: Lexical loses its first line and every newline. */
export const lexicalEditor = (element: HTMLElement): Editor =>
  beforeInputEditor(element, fallbacks('paste-text', 'line-by-line'));
