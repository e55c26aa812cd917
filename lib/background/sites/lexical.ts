import browser from 'webextension-polyfill';
import type { ChatSender } from '../sender';

/** The part of Lexical's public API that is used. */
interface LexicalEditor {
  getEditorState(): { toJSON(): { root: { children: unknown[] } } };
  parseEditorState(json: string): unknown;
  setEditorState(state: unknown): void;
}

/** Runs in the page's own world, where the editor's API is, and so can use nothing outside itself. */
function spliceFocused(remove: number, text: string | null): void {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  const editor = (element as { __lexicalEditor?: LexicalEditor } | null)?.__lexicalEditor;
  if (!editor) return;
  const state = editor.getEditorState().toJSON();
  const children = [{ type: 'text', version: 1, text, format: 0, detail: 0, mode: 'normal', style: '' }];
  const paragraph = { type: 'paragraph', version: 1, children, format: '', indent: 0, direction: null };
  state.root.children.splice(0, remove, ...(text === null ? [] : [paragraph]));
  editor.setEditorState(editor.parseEditorState(JSON.stringify(state)));
}

export async function spliceLexical(
  { remove, insert }: { remove: number; insert?: string },
  { tabId, frameId }: ChatSender,
): Promise<void> {
  const target = { tabId, frameIds: [frameId] };
  await browser.scripting.executeScript({ target, world: 'MAIN', func: spliceFocused, args: [remove, insert ?? null] });
}
