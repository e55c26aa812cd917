import type { Chat } from '@/lib/page/chat';
import type { ViewState } from '@/lib/page/view';
import { LazyDialog } from './lazy-dialog';
import { Notices } from './notices';
import { PickerList, pickerAnnouncement } from './picker-list';
import { Pill } from './pill';

// The parts with state are classes: Preact's hooks would add a kilobyte, gzipped, to what every chat page loads.
export function Overlay({ chat, state }: { chat: Chat; state: ViewState }) {
  const { view, site } = chat;
  const { marks, pill, picker, dialog } = state;
  const spoken = picker && pickerAnnouncement(picker);
  const movePill = (dx: number, dy: number) => {
    const { x, y } = site.record.pill;
    site.change({ pill: { hidden: false, x: x + dx, y: y + dy } });
    chat.changed.emit();
  };
  return (
    <div class={state.isDark ? 'overlay dark' : 'overlay'}>
      {marks.map(({ x, y, width, height }) => (
        <div
          key={`${x} ${y}`}
          class="mark"
          style={{ left: `${x - 2}px`, top: `${y}px`, width: `${width + 4}px`, height: `${height}px` }}
        />
      ))}
      {pill && (
        <Pill
          {...pill}
          isOpen={dialog?.kind === 'panel'}
          onToggle={() => view.set({ dialog: dialog?.kind === 'panel' ? undefined : { kind: 'panel' } })}
          onMove={movePill}
        />
      )}
      <Notices notices={state.notices} frame={state.frame} onDismiss={(topic) => view.dismiss(topic)} />
      {dialog && <LazyDialog dialog={dialog} chat={chat} />}
      {picker && <PickerList {...picker} />}
      {/* The composer is in another tree and cannot point at an option, so a live region speaks for the list. */}
      <div class="spoken" aria-live="polite">
        <span key={spoken} data-text={spoken} />
      </div>
    </div>
  );
}
