import { contentEditable, selectedRange } from './contenteditable';
import type { Editor, Write } from './editor';

/** Whether the editor took the event. */
function request(element: HTMLElement, inputType: string, data?: string): boolean {
  // Slate ignores a move of the caret just after it has drawn, but it then honours the event's own range.
  const range = selectedRange(element);
  const targetRanges = range ? [new StaticRange(range)] : [];
  return !element.dispatchEvent(
    new InputEvent('beforeinput', { inputType, data, targetRanges, bubbles: true, cancelable: true, composed: true }),
  );
}

/** For editors that own their DOM: a direct write would show on screen and never reach their state. */
export function beforeInputEditor(element: HTMLElement, fallbacks: Write[]): Editor {
  const replacement: Write = {
    name: 'before-input',
    prepend(editor, text) {
      editor.select(0);
      request(element, 'insertReplacementText', text);
    },
  };
  const base = contentEditable(element, [replacement, ...fallbacks]);
  // Some sites ignore synthetic `beforeinput`, but their editor still takes keys.
  const press = (key: string, keyCode: number, modifiers?: EventModifierInit) =>
    !element.dispatchEvent(
      new KeyboardEvent('keydown', { key, keyCode, ...modifiers, bubbles: true, cancelable: true }),
    );
  return {
    ...base,
    type(text) {
      const taken = text
        ? request(element, 'insertReplacementText', text)
        : request(element, 'deleteByCut') || press('Backspace', 8);
      if (!taken) base.type(text);
    },
    newline() {
      if (!request(element, 'insertLineBreak') && !press('Enter', 13, { shiftKey: true })) base.newline();
    },
    cut(length) {
      this.select(0, length);
      this.type('');
    },
  };
}
