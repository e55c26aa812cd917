import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Rows drawn beyond each edge, so that Tab and the arrow keys always find a next one. */
const SPARE_ROWS = 6;
const CONTROLS = 'a, button, input, select';

const scrolledTo = new WeakMap<object, number>();

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  rowHeight: number;
  keyOf: (item: Item) => string;
  /** In pixels. Without it, the list takes the room that is left in its screen. */
  maxHeight?: number;
  /** The list returns to its top when this changes. An object that it has had before brings back its place. */
  resetOn?: unknown;
  /** Tab passes through one row only, so that what follows a long list is within reach. */
  oneTabStop?: boolean;
  children: (item: Item, index: number) => ComponentChildren;
}

/** Up and Down move to the same control in the next row. */
function moveFocus(event: KeyboardEvent): void {
  const control = event.target as HTMLElement;
  const row = control.closest('li');
  if (!row || control.matches('select') || (event.key !== 'ArrowDown' && event.key !== 'ArrowUp')) return;
  const next = event.key === 'ArrowDown' ? row.nextElementSibling : row.previousElementSibling;
  const column = [...row.querySelectorAll(CONTROLS)].indexOf(control);
  const controls = [...(next?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  const isEnabled = (one: HTMLElement) => !one.matches(':disabled');
  (controls.slice(column).find(isEnabled) ?? controls.findLast(isEnabled))?.focus();
  event.preventDefault();
}

/** Draws only the rows in view. All rows have one height. */
export function VirtualList<Item>(props: VirtualListProps<Item>) {
  const { label, items, rowHeight, keyOf, maxHeight, resetOn, oneTabStop, children } = props;
  const ref = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const view = typeof resetOn === 'object' ? resetOn : null;
  useLayoutEffect(() => {
    const top = (view && scrolledTo.get(view)) ?? 0;
    ref.current?.scrollTo(0, top);
    setTopRow(Math.floor(top / rowHeight));
  }, [resetOn]);

  const focusedRow = useRef<Element | null>(null);
  function placeTabStop() {
    if (!oneTabStop || !ref.current) return;
    const rows = [...ref.current.querySelectorAll('li')];
    focusedRow.current = rows.find((row) => row.contains(document.activeElement)) ?? focusedRow.current;
    const stop = rows.find((row) => row === focusedRow.current) ?? rows[topRow - first] ?? rows[0];
    for (const control of ref.current.querySelectorAll<HTMLElement>(CONTROLS))
      control.tabIndex = stop?.contains(control) ? 0 : -1;
  }
  useLayoutEffect(placeTabStop);

  function follow(top: number) {
    if (view) scrolledTo.set(view, top);
    setTopRow(Math.floor(top / rowHeight));
  }

  // The screen's height bounds the list's, so nothing has to be measured.
  const rowsInView = Math.ceil((maxHeight ?? Math.max(innerHeight, screen.height)) / rowHeight);
  const first = Math.max(0, Math.min(topRow, items.length - rowsInView) - SPARE_ROWS);
  return (
    <div
      ref={ref}
      class="virtual-list"
      style={maxHeight ? { flex: 'none', minHeight: 0, maxHeight: `${maxHeight}px` } : undefined}
      onScroll={(event) => follow(event.currentTarget.scrollTop)}
    >
      <ul
        aria-label={label}
        style={{ height: `${items.length * rowHeight}px` }}
        onKeyDown={moveFocus}
        onFocusIn={placeTabStop}
      >
        {items.slice(first, topRow + rowsInView + SPARE_ROWS).map((item, offset) => (
          <li
            key={keyOf(item)}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            style={{ top: `${(first + offset) * rowHeight}px`, height: `${rowHeight}px` }}
          >
            {children(item, first + offset)}
          </li>
        ))}
      </ul>
    </div>
  );
}
