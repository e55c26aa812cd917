import { settle } from '../dom/waiting';
import { announceInput, COMMAND_KEY, type Editor, type Write } from './editor';
import { fallbacks } from './fallbacks';
import { lineEditor, lineElements } from './line-elements';

const LINE = { tag: 'div', className: 'cm-line' };

/** CodeMirror draws a long text only near the viewport. Such a text is read through a copy, and replaced whole. */
export function codeMirrorEditor(element: HTMLElement): Editor {
  const base = lineEditor(element, LINE, fallbacks('paste-text', 'insert-text'));
  let revealed: { drawn: string; text: string } | undefined;
  const press = (key: string, modifiers?: EventModifierInit) =>
    element.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true, ...modifiers }));

  function reveal(): boolean {
    if (!base.read().partial) return false;
    const clipboardData = new DataTransfer();
    element.focus();
    press('a', COMMAND_KEY);
    element.dispatchEvent(new ClipboardEvent('copy', { clipboardData, cancelable: true }));
    press('ArrowRight');
    // Firefox leaves a synthetic event's data empty.
    const text = clipboardData.getData('text/plain');
    revealed = text.includes('\n') ? { drawn: base.read().text, text } : undefined;
    return true;
  }

  async function replaceAll(text: string): Promise<void> {
    element.replaceChildren(lineElements(text, LINE.tag, LINE.className));
    announceInput(element);
    await settle();
    reveal();
  }

  // CodeMirror splits a text node at its newlines, which is much quicker than making an element for each line.
  const direct: Write = {
    name: 'direct',
    prepend(_editor, text) {
      element.prepend(
        Object.assign(document.createElement(LINE.tag), { className: LINE.className, textContent: text.slice(0, -1) }),
      );
      announceInput(element);
    },
  };
  const whole: Write = { name: 'direct', prepend: (editor, text) => replaceAll(text + editor.read().text) };

  return {
    ...base,
    reveal,
    get writes() {
      return base.read().partial ? [whole] : [direct, ...base.writes.slice(1)];
    },
    read() {
      const reading = base.read();
      return reading.partial && reading.text === revealed?.drawn ? revealed : reading;
    },
    cut: (length, rest) => (base.read().partial && rest !== undefined ? replaceAll(rest) : base.cut(length)),
  };
}
