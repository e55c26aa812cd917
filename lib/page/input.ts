import { findMentions } from '../prompt/mentions';
import type { Chat } from './chat';
import type { Composer } from './composer/composer';
import { isDisabled } from './composer/controls';
import { MENU_SYMBOLS } from './composer/site-menu';
import { contains, targetOf } from './dom/tree';
import type { DraftWatcher } from './draft-watcher';
import type { Picker } from './picker';
import { watchUnaided } from './send/unaided';

export const INPUT_EVENTS = [
  'keydown',
  'beforeinput',
  'paste',
  'focusin',
  'focusout',
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
] as const;

export type InputHandlers = { [Type in (typeof INPUT_EVENTS)[number]]: (event: WindowEventMap[Type]) => void };

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A letter within a word of a draft that has no mention. A space is not one, so the draft gets a look once a word. */
export function isPlainTyping(event: Event, { sender, site }: Chat, drafts: DraftWatcher): boolean {
  if (!drafts.isResting || sender.isBusy) return false;
  const typed = (event as KeyboardEvent).key ?? (event as InputEvent).data;
  return (
    typed?.length === 1 && typed !== ' ' && !MENU_SYMBOLS.includes(typed) && !site.settings.triggers.includes(typed)
  );
}

/** What the user's real keys and clicks mean to Sigil. */
export function inputHandlers(chat: Chat, picker: Picker, drafts: DraftWatcher): InputHandlers {
  const { composers, sender, siteMenu, site, view, conversation } = chat;
  const swallowedKeys = new Set<string>();
  /** A press on the send button is kept from the site, since some sites send before the click. */
  let isPressHeld = false;

  /** Enter belongs to the site's own menu while the word at the caret has opened one. */
  function isForSiteMenu(composer: Composer): boolean {
    // A command such as `/clear` works only at the very start, so no block may come before it.
    if (/^[/:][\w-]*$/.test(composer.editor.peek())) return true;
    if (!siteMenu.isOpen(composer)) return false;
    const before = composer.editor.read().text.slice(0, composer.editor.selection()?.[0]);
    const word = /\S*$/.exec(before.slice(-200))?.[0] ?? '';
    const [mention] = findMentions({ text: word }, site.settings.triggers, chat.library.visible(chat.model));
    return MENU_SYMBOLS.includes(word[0] ?? ' ') && mention?.end !== word.length;
  }

  function takesKey(event: KeyboardEvent, composer: Composer): boolean {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const isSend = key === 'Enter' && !shiftKey && !altKey;
    if (sender.isBusy) return isSend || sender.heldKeys.take(event);
    if (event.repeat && isSend && swallowedKeys.has(key)) return true;
    if (key.length === 1) {
      if (key === ' ') siteMenu.stop();
      else if (MENU_SYMBOLS.includes(key)) siteMenu.watch();
      return false;
    }
    if (picker.takeKey(event, composer)) return true;
    // Rich editors act on this key itself, with no `beforeinput`.
    if (key === 'Backspace') picker.isTyping = true;
    if (key !== 'Enter') return false;
    const isForSite = altKey || isForSiteMenu(composer);
    siteMenu.stop();
    if (isForSite) watchUnaided(chat, composer);
    return !isForSite && sender.intercept(composer, { type: 'key', modifiers: { ctrlKey, metaKey, shiftKey } });
  }

  function sendButtonAt(target: Element) {
    for (const composer of new Set([drafts.active, composers.main])) {
      const isUsable = composer?.element.isConnected && site.isOnChatPath && !contains(composer.element, target);
      const button = isUsable && composer && !composer.isEmpty && composer.sendButtonAt(target);
      if (button && !isDisabled(button.element)) return { composer, button };
    }
    return undefined;
  }

  function swallowRelease(event: KeyboardEvent): void {
    if (event.isTrusted && swallowedKeys.delete(event.key)) event.stopImmediatePropagation();
    if (swallowedKeys.size === 0) removeEventListener('keyup', swallowRelease, true);
  }

  const keepFromSite = (event: Event) => isPressHeld && event.stopImmediatePropagation();

  return {
    keydown(event) {
      // 229 is the key that ends a composition in some browsers.
      const composer = event.isComposing || event.keyCode === 229 ? undefined : composers.at(targetOf(event));
      if (!composer) return;
      if (!takesKey(event, composer)) return;
      swallow(event);
      swallowedKeys.add(event.key);
      addEventListener('keyup', swallowRelease, { capture: true, signal: chat.signal });
    },
    beforeinput(event) {
      const { inputType, data } = event;
      picker.isTyping = /^(insert(Composition)?Text|deleteContent)/.test(inputType);
      drafts.beforeChange(composers.at(targetOf(event)), inputType === 'insertText' ? data : null);
    },
    paste(event) {
      picker.isTyping = false;
      drafts.beforeChange(composers.at(targetOf(event)));
    },
    focusin: (event) => drafts.follow(composers.at(targetOf(event))),
    focusout() {
      picker.close();
      siteMenu.stop();
    },

    pointerdown(event) {
      const target = targetOf(event);
      isPressHeld = false;
      if (!target || target === view.host || event.button !== 0) return;
      picker.isTyping = false;
      if (composers.at(target)) return;
      const send = sendButtonAt(target);
      isPressHeld = !!send && (sender.isBusy || sender.wants(send.composer));
      keepFromSite(event);
      if (!send) composers.noteClick(target);
      const composer = send?.composer ?? composers.main;
      if (composer && !isPressHeld && !sender.isBusy) watchUnaided(chat, composer);
    },
    mousedown: keepFromSite,
    pointerup: keepFromSite,
    mouseup: keepFromSite,
    click(event) {
      const target = targetOf(event);
      isPressHeld = false;
      if (!target || target === view.host || composers.at(target)) return;
      const send = sendButtonAt(target);
      if (send) {
        if (sender.intercept(send.composer, { type: 'click', button: send.button })) swallow(event);
        return;
      }
      // The keyboard clicks with no press before it.
      if (event.detail === 0) composers.noteClick(target);
      conversation.noteNavigation();
      chat.clicked.emit();
    },
  };
}
