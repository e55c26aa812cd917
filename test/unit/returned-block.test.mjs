import { computed, signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { settle } from '@/lib/page/dom/waiting';
import { removeReturnedBlocks } from '@/lib/page/features/returned-block';
import { leadingBlock } from '@/lib/prompt/markers';

const BLOCK = 'BEGIN SIGIL\nBe brief.\nEND SIGIL\n\n';

/** A page on which each removal waits until the test ends it. */
function slowPage() {
  let text = '';
  const removals = [];
  const state = signal({ name: 'idle' });
  const composer = { element: { isConnected: true }, editor: { peek: () => text, read: () => ({ text }) } };
  const drafts = { active: composer, changed: signal(), check() {} };
  const bare = () => ({ blockLength: leadingBlock(text).length, words: text.slice(leadingBlock(text).length) });
  removeReturnedBlocks({
    page: { changes: signal([]) },
    composers: { main: composer },
    drafts,
    conversation: { id: signal('chat'), current: {} },
    planner: { bare },
    writer: { remove: (_editor, _length, words) => new Promise((end) => removals.push({ words, end })) },
    driver: { state, isBusy: computed(() => state.value.name !== 'idle'), cancel() {} },
    lifetime: new AbortController().signal,
  });
  const rest = () => settle().then(settle);
  return {
    asked: () => removals.map(({ words }) => words),
    draw(next) {
      text = next;
      drafts.changed.value = { composer };
      return rest();
    },
    async send() {
      state.value = { name: 'replaying' };
      await this.draw('');
      state.value = { name: 'idle' };
    },
    endRemoval() {
      removals.at(-1).end();
      return rest();
    },
  };
}

test.each(['One', 'Two'])(
  'a block that comes back with "%s" during an earlier removal is taken out too',
  async (words) => {
    const page = slowPage();
    await page.draw(`${BLOCK}One`);
    await page.draw(words);
    await page.send();
    await page.draw(BLOCK + words);
    await page.endRemoval();
    expect(page.asked()).toEqual(['One', words]);
  },
);

test('a draft that keeps its block is left alone until it changes', async () => {
  const page = slowPage();
  await page.draw(`${BLOCK}One`);
  await page.draw(`${BLOCK}OneO`);
  await page.endRemoval();
  await page.draw(`${BLOCK}OneO`);
  expect(page.asked()).toEqual(['One']);
  await page.draw(`${BLOCK}One more`);
  expect(page.asked()).toEqual(['One', 'One more']);
});
