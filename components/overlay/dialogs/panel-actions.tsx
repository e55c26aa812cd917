import type { Chat } from '@/lib/page/chat';
import type { Action } from '@/lib/page/view';
import { Button } from './frame';

export interface SectionProps {
  chat: Chat;
  onClose(): void;
}

/** Buttons that act on the composer or open a tab, and so close the panel first. */
export function Actions({ actions, look, onClose }: { actions: Action[]; look?: string; onClose(): void }) {
  return actions.map(({ label, run }) => (
    <Button
      key={label}
      look={look}
      label={label}
      onClick={() => {
        onClose();
        run();
      }}
    />
  ));
}
