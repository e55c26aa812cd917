import type { Head } from '../entries/head';
import type { Chat } from './chat';

/** Opens the form for an entry's variables. `then` runs once it is filled in, and not if it is cancelled. */
export function askValues({ planner, view, changed }: Chat, head: Head, then?: () => void): void {
  const fields = planner.fieldsOf(head);
  if (fields.length === 0) return;
  view.set({
    dialog: {
      kind: 'variables',
      head,
      fields,
      values: planner.values.get(head.id) ?? new Map(),
      submit(values) {
        planner.values.set(head.id, values);
        changed.emit();
        then?.();
      },
    },
  });
}
