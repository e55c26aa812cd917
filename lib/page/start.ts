import type { SiteView } from '../messages/page';
import { Chat } from './chat';
import { watchForCommands } from './commands/watch';
import { focused } from './dom/tree';
import { DraftWatcher } from './draft-watcher';
import { inputHandlers, isPlainTyping } from './input';
import { forgetLoaded } from './later';
import type { Running } from './lifecycle';
import { Picker } from './picker';
import { showStatus } from './status';

/** Starts every feature on a page of an enabled site. */
export function startChat(siteView: SiteView, signal: AbortSignal, draw: (chat: Chat) => void): Running {
  forgetLoaded();
  const chat = new Chat(siteView, signal);
  const { view, composers, library, conversation } = chat;
  const drafts = new DraftWatcher(chat);
  const picker = new Picker(chat);
  showStatus(chat, drafts);
  watchForCommands(chat);
  draw(chat);

  chat.pickerWanted.on(() => {
    const composer = composers.at(focused() ?? undefined) ?? composers.main;
    if (composer) void picker.open(composer);
  });
  addEventListener(
    'popstate',
    () => {
      conversation.sync(false);
    },
    { signal },
  );
  if (document.readyState === 'loading')
    document.addEventListener('DOMContentLoaded', () => chat.page.start(), { signal });
  else chat.page.start();

  return {
    handlers: inputHandlers(chat, picker, drafts),
    ignores: (event) => isPlainTyping(event, chat, drafts),
    update(next) {
      chat.site.update(next);
      composers.locate();
      chat.revalidate();
    },
    hear(news) {
      if (news === 'library-changed') {
        library.invalidate();
        chat.catchUp();
      } else if (news === 'conversations-changed') chat.revalidate();
      else if (news === 'open-picker' && document.hasFocus()) chat.pickerWanted.emit();
      else if ((news === 'check-site' || news === 'point-at-it') && (window === top || composers.main)) {
        view.set({ dialog: { kind: news } });
      }
    },
  };
}
