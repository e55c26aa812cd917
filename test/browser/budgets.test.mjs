import { expect, test } from 'vitest';
import { exactCount, tokenRows } from '../bench/budgets.mjs';
import * as source from '../bench/source.mjs';

// No browser is needed, but the build is, so this runs with the browser tests.

const missed = (rows) => rows.filter(({ met }) => met === false);

test('the manifest, the preamble and the shown counts keep to their token budgets', () => {
  const rows = tokenRows(source);
  expect(rows).toHaveLength(12);
  expect(missed(rows)).toEqual([]);
});

test('the stored counts of the fixed sentences are the tokenizer’s', () => {
  const stored = Object.values(source.WORDING);
  expect(stored).toEqual(stored.map(({ text }) => ({ text, tokens: exactCount(text) })));
});
