import type { Learnt } from '../../sites/site';
import type { Composer, SendButton } from '../composer/composer';
import { isDisabled } from '../composer/controls';
import { settle, until } from '../dom/waiting';
import { COMMAND_KEY } from '../editors/editor';

/** How the user asked to send. */
export type Gesture = { type: 'key'; modifiers: EventModifierInit } | { type: 'click'; button: SendButton };

export function keyName(gesture: Gesture): Learnt['sendKey'] {
  if (gesture.type !== 'key') return undefined;
  const { ctrlKey, metaKey, shiftKey } = gesture.modifiers;
  return ctrlKey || metaKey ? 'mod-enter' : shiftKey ? 'shift-enter' : 'enter';
}

/** For a send that starts in Sigil's own controls. */
export function usualGesture(composer: Composer, sendKey: Learnt['sendKey'] = 'enter'): Gesture {
  const button = composer.sendButton();
  if (button?.isSure) return { type: 'click', button };
  return { type: 'key', modifiers: sendKey === 'mod-enter' ? COMMAND_KEY : { shiftKey: sendKey === 'shift-enter' } };
}

const EVENT = { bubbles: true, cancelable: true, composed: true };

async function pressEnter(element: Element, modifiers: KeyboardEventInit): Promise<boolean> {
  const init = { ...EVENT, ...modifiers, key: 'Enter', code: 'Enter', keyCode: 13, which: 13 };
  const [down, press] = [new KeyboardEvent('keydown', init), new KeyboardEvent('keypress', { ...init, charCode: 13 })];
  if (element.dispatchEvent(down)) element.dispatchEvent(press);
  element.dispatchEvent(new KeyboardEvent('keyup', init));
  // Some handlers await something before they take the key.
  await settle();
  return down.defaultPrevented || press.defaultPrevented;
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
export async function replay(gesture: Gesture, composer: Composer): Promise<boolean> {
  if (gesture.type === 'key') return pressEnter(composer.element, gesture.modifiers);
  // The site may have replaced its button as the draft grew, or disabled it for a moment.
  const usable = () => {
    const { element } = gesture.button;
    const button = element.isConnected ? element : composer.sendButton()?.element;
    return button && !isDisabled(button) ? button : undefined;
  };
  const button = usable() ?? (await until(usable, 1000));
  if (button) click(button);
  return !!button;
}
