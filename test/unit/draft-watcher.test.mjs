import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DraftWatcher } from '@/lib/page/composer/draft-watcher';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A composer that shows what was typed only when `draw` is called, as Slate does on a busy page. */
function lateEditor() {
  const watcher = new DraftWatcher(() => '$', new AbortController().signal);
  let drawn = '';
  const composer = { element: new EventTarget(), editor: { peek: () => drawn } };
  return {
    watcher,
    type(keys) {
      for (const key of keys) watcher.beforeChange(composer, key);
    },
    /** Tells whether the watcher reported it. */
    draw(text) {
      const before = watcher.changed.value;
      drawn = text;
      composer.element.dispatchEvent(new Event('input'));
      return watcher.changed.value !== before;
    },
  };
}

test('a trigger that is not drawn yet still counts when a reply ends between two keys', () => {
  const { watcher, type, draw } = lateEditor();
  type('Use $');
  watcher.expectNew();
  type('cod');
  expect(draw('Use $cod')).toBe(true);
});

test('the next draft, which has no trigger, is not followed', () => {
  const { watcher, type, draw } = lateEditor();
  type('$a');
  draw('');
  vi.advanceTimersByTime(1000);
  watcher.expectNew();
  type('Hi');
  expect(draw('Hi')).toBe(false);
});
