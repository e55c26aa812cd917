import type { Gesture, SendKey } from '../../session/send';
import type { Composer, SendButton } from '../composer/composer';
import { isDisabled } from '../composer/controls';
import { settle, until } from '../dom/waiting';
import { COMMAND_KEY } from '../editors/editor';

/** How the user asked to send, with all that it takes to do so again. */
export type SendInput = { gesture: Gesture } & ({ modifiers: EventModifierInit } | { button: Element });

export function keyInput({ ctrlKey, metaKey, shiftKey }: EventModifierInit): SendInput {
  const gesture = ctrlKey || metaKey ? 'mod-enter' : shiftKey ? 'shift-enter' : 'enter';
  return { gesture, modifiers: { ctrlKey, metaKey, shiftKey } };
}

export const clickInput = ({ element, isSure }: SendButton): SendInput => ({
  gesture: isSure ? 'send-button' : 'other-button',
  button: element,
});

/** For a send that starts in Sigil's own controls. */
export function usualInput(composer: Composer, sendKey: SendKey = 'enter'): SendInput {
  const button = composer.sendButton();
  if (button?.isSure) return clickInput(button);
  return keyInput(sendKey === 'mod-enter' ? COMMAND_KEY : { shiftKey: sendKey === 'shift-enter' });
}

const EVENT = { bubbles: true, cancelable: true, composed: true };

async function pressEnter({ element, editor }: Composer, modifiers: KeyboardEventInit): Promise<boolean> {
  const init = { ...EVENT, ...modifiers, key: 'Enter', code: 'Enter', keyCode: 13, which: 13 };
  const [down, press] = [new KeyboardEvent('keydown', init), new KeyboardEvent('keypress', { ...init, charCode: 13 })];
  if (element.dispatchEvent(down)) element.dispatchEvent(press);
  element.dispatchEvent(new KeyboardEvent('keyup', init));
  // Some handlers await something before they take the key.
  await settle();
  if (down.defaultPrevented || press.defaultPrevented) return true;
  // A site may have sent, and emptied the box, without cancelling the key.
  if (editor.peek()) editor.submit?.();
  return !!editor.isSingleLine;
}

/** The whole sequence, on the innermost part: a site may listen for any of it, and on a child of the control. */
function click(control: Element): void {
  const { x, y, width, height } = control.getBoundingClientRect();
  const init = { ...EVENT, clientX: x + width / 2, clientY: y + height / 2, detail: 1 };
  const target = control.matches('button')
    ? control
    : (control.querySelector('button, [role="button"], svg') ?? control);
  for (const phase of ['down', 'up']) {
    target.dispatchEvent(new PointerEvent(`pointer${phase}`, { ...init, pointerType: 'mouse', isPrimary: true }));
    target.dispatchEvent(new MouseEvent(`mouse${phase}`, init));
  }
  target.dispatchEvent(new MouseEvent('click', init));
}

/** Repeats a gesture once. Resolves to whether the site may have taken it, as opposed to leaving it to the browser. */
export async function replay(input: SendInput, composer: Composer): Promise<boolean> {
  if ('modifiers' in input) return pressEnter(composer, input.modifiers);
  // The site may have replaced its button as the draft grew, or disabled it for a moment.
  const usable = () => {
    const button = input.button.isConnected ? input.button : composer.sendButton()?.element;
    return button && !isDisabled(button) ? button : undefined;
  };
  const button = usable() ?? (await until(usable, 1000));
  if (button) click(button);
  return !!button;
}
