import { useLayoutEffect, useState } from 'preact/hooks';
import type { Chat } from '@/lib/page/chat';

/** Draws the component again whenever the draft, the library or the conversation changes. */
export function useChat(chat: Chat): void {
  const [, setVersion] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setVersion((version) => version + 1);
    const ends = [chat.changed.on(redraw), chat.draftChanged.on(redraw)];
    chat.sync();
    chat.revalidate();
    return () => {
      for (const end of ends) end();
    };
  }, [chat]);
}
