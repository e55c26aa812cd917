import { lineage } from '../dom/tree';
import { codeMirrorEditor } from './codemirror';
import type { Editor } from './editor';
import { lexicalEditor } from './lexical';
import { plainEditor } from './plain';
import { proseMirrorEditor } from './prosemirror';
import { quillEditor } from './quill';
import { singleLineEditor } from './single-line';
import { slateEditor } from './slate';
import { textareaEditor } from './textarea';

export const TEXT_INPUT = 'input:not([type]), input[type="text" i]';
export const EDITABLE = `textarea, [contenteditable]:not([contenteditable="false"], sigil-overlay), ${TEXT_INPUT}`;

/** Each library marks its own element, whatever the site around it looks like. */
const KINDS: [string, (element: HTMLElement) => Editor][] = [
  ['[data-lexical-editor]', lexicalEditor],
  ['[data-slate-editor], .public-DraftEditor-content', slateEditor],
  ['.ProseMirror', proseMirrorEditor],
  ['.ql-editor', quillEditor],
  ['.cm-content', codeMirrorEditor],
];

export function editableAt(node: Node): HTMLElement | undefined {
  if (node instanceof HTMLInputElement) return node.matches(TEXT_INPUT) ? node : undefined;
  for (const element of lineage(node)) if (element instanceof HTMLElement && element.matches(EDITABLE)) return element;
  return undefined;
}

export function editorFor(element: HTMLElement): Editor {
  if (element instanceof HTMLTextAreaElement) return textareaEditor(element);
  if (element instanceof HTMLInputElement) return singleLineEditor(element);
  const create = KINDS.find(([selector]) => element.matches(selector))?.[1] ?? plainEditor;
  return create(element);
}
