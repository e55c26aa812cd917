import { expect, test } from 'vitest';
import { stepsOfSends } from '../../lib/page/features/repair/last-sends';

const good = { block: 'written', sent: true, seen: true, replyRead: true };
const unsent = { sent: false, seen: false, replyRead: false };
const failures = (sends, lastReply = 'over') =>
  stepsOfSends(sends, lastReply)
    .filter(({ result }) => result === 'failed')
    .map(({ name, note }) => `${name} ${note.key}`);

test.each([
  [{ block: 'missed' }, 'checkRealWritten statusMissed'],
  [{ block: 'refused', ...unsent }, 'checkRealWritten checkWriteFails'],
  [unsent, 'checkRealSent checkRealIgnored'],
  [{ seen: false, replyRead: false }, 'checkRealSeen checkRealUnseen'],
  [{ replyRead: false }, 'checkRealRead checkNotFound'],
])('a last send with %j fails at its own stage alone', (fault, failure) => {
  expect(failures([good, { ...good, ...fault }])).toEqual([failure]);
  expect(failures([{ ...good, ...fault }, good])).toEqual([]);
});

test('a reply that still runs has not failed, and a message that needed no block is not counted as written', () => {
  const sends = [good, { ...good, block: 'none-due', replyRead: false }];
  expect(stepsOfSends(sends, 'running').map(({ result, note }) => [result, note.params.total])).toEqual([
    ['passed', 1],
    ['passed', 2],
    ['passed', 2],
    ['passed', 1],
  ]);
});
