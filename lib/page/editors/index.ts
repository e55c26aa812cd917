import { lineage } from '../dom/tree';
import { codeMirrorEditor } from './codemirror';
import type { Editor } from './editor';
import { lexicalEditor } from './lexical';
import { plainEditor } from './plain';
import { proseMirrorEditor } from './prosemirror';
import { quillEditor } from './quill';
import { slateEditor } from './slate';
import { textareaEditor } from './textarea';

export const EDITABLE = 'textarea, [contenteditable]:not([contenteditable="false"])';

/** Each library marks its own element, whatever the site around it looks like. */
const KINDS: [string, (element: HTMLElement) => Editor][] = [
  ['[data-lexical-editor]', lexicalEditor],
  ['[data-slate-editor], .public-DraftEditor-content', slateEditor],
  ['.ProseMirror', proseMirrorEditor],
  ['.ql-editor', quillEditor],
  ['.cm-content', codeMirrorEditor],
];

export function editableAt(node: Node): HTMLElement | undefined {
  if (node instanceof HTMLInputElement) return undefined;
  for (const element of lineage(node)) if (element instanceof HTMLElement && element.matches(EDITABLE)) return element;
  return undefined;
}

export function editorFor(element: HTMLElement): Editor {
  if (element instanceof HTMLTextAreaElement) return textareaEditor(element);
  const create = KINDS.find(([selector]) => element.matches(selector))?.[1] ?? plainEditor;
  return create(element);
}
