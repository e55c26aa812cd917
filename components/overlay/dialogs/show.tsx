import { render } from 'preact';
import type { Chat } from '@/lib/page/chat';
import { focused } from '@/lib/page/dom/tree';
import type { Later } from '@/lib/page/later';
import type { Dialog } from '@/lib/page/view';
import { CheckSite } from './check-site';
import css from './dialogs.css?inline';
import { OverLimit } from './over-limit';
import { Panel } from './panel';
import { PointAtIt } from './point-at-it';
import { VariablesForm } from './variables-form';

function bodyOf(dialog: Dialog, chat: Chat) {
  const { view } = chat;
  const props = {
    anchor: view.state.frame,
    onClose() {
      const hadFocus = focused() === view.host;
      view.set({ dialog: undefined });
      if (hadFocus) (opener?.isConnected ? opener : chat.composers.main?.element)?.focus();
    },
  };
  const active = focused();
  const opener = chat.composers.at(active ?? undefined)?.element;
  switch (dialog.kind) {
    case 'panel':
      return <Panel {...props} chat={chat} />;
    case 'variables':
      return <VariablesForm {...props} {...dialog} />;
    case 'over-limit':
      return <OverLimit {...props} {...dialog} chat={chat} />;
    case 'check-site':
      return <CheckSite {...props} chat={chat} />;
    case 'point-at-it':
      return <PointAtIt {...props} chat={chat} />;
  }
}

export const showDialog: Later['dialogs'] = (container, dialog, chat) => {
  render(
    <>
      <style>{css}</style>
      {bodyOf(dialog, chat)}
    </>,
    container,
  );
  return () => render(null, container);
};
