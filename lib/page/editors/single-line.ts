import type { Editor } from './editor';
import { textareaEditor } from './textarea';

/** The browser submits a form at a real Enter in its field, and never at a synthetic one. */
function submitImplicitly({ form }: HTMLInputElement): void {
  const button = [...(form?.elements ?? [])].find((control) => (control as HTMLButtonElement).type === 'submit');
  if (button instanceof HTMLElement) button.click();
  else form?.requestSubmit();
}

export const singleLineEditor = (element: HTMLInputElement): Editor => ({
  ...textareaEditor(element),
  isSingleLine: true,
  submit: () => submitImplicitly(element),
  newline() {},
});
