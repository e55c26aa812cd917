import { expect, test } from 'vitest';
import { changesFirst } from '@/lib/sources/row';

test('a preview lists changes first, then by path, and the rows of one file in their own order', () => {
  const rows = [
    ['tenth', 'new', 'skills/step-10.md'],
    ['zebra', 'new', 'bundle.json'],
    ['edited', 'changed', 'tools/lint.md'],
    ['second', 'new', 'skills/Step-2.md'],
    ['gone', 'withdrawn'],
    ['apple', 'new', 'bundle.json'],
  ].map(([name, status, file]) => ({ name, status, item: file && { file } }));
  expect(changesFirst(rows).map(({ name }) => name)).toEqual(['edited', 'gone', 'zebra', 'apple', 'second', 'tenth']);
});
