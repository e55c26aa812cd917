import { render } from 'preact';
import { language } from '@/lib/i18n/t';
import type { Chat } from '@/lib/page/chat';
import { closest } from '@/lib/page/dom/tree';
import { Overlay } from './overlay';
import css from './overlay.css?inline';

/** Chats grab the focus on any key, which would make typing in the overlay impossible. */
const PRIVATE_EVENTS = [
  'keydown',
  'keypress',
  'keyup',
  'beforeinput',
  'input',
  'paste',
  'pointerdown',
  'mousedown',
  'click',
  'focusin',
];

/** Draws the view in a closed shadow root, in the top layer. The page gets nothing added until there is something to show. */
export function mountOverlay(chat: Chat): void {
  const { view, signal } = chat;
  const { host } = view;
  const root = host.attachShadow({ mode: 'closed' });
  const [style, container] = [document.createElement('style'), document.createElement('div')];
  style.textContent = css;
  container.lang = language();
  root.append(style, container, view.scratch);
  host.popover = 'manual';
  for (const type of PRIVATE_EVENTS) {
    root.addEventListener(type, (event) => event.isTrusted || event.stopImmediatePropagation(), true);
    root.addEventListener(type, (event) => event.stopPropagation());
  }

  chat.sender.toggled.on(() => host.setAttribute('aria-busy', `${chat.sender.isBusy}`));
  view.changed.on(() => {
    const { frame, dialog, picker, notices } = view.state;
    if (signal.aborted || !(host.isConnected || frame || dialog || picker || Object.keys(notices).length > 0)) return;
    // Everything outside an open modal dialog is inert.
    const composer = chat.composers.main?.element;
    const parent = (composer && closest(composer, 'dialog[open]')) ?? document.documentElement;
    if (host.parentNode !== parent) {
      parent.append(host);
      host.showPopover();
    }
    render(<Overlay chat={chat} state={view.state} />, container);
  });
  signal.addEventListener('abort', () => {
    render(null, container);
    host.remove();
  });
}
