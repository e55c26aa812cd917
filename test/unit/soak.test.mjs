import fs from 'node:fs';
import { expect, test } from 'vitest';
import { GUARDS, sourceWithout } from '../soak/guards.mjs';
import { judge, privateBody } from '../soak/judge.mjs';

const intent = { tag: 'Message 1:', words: 'Message 1: $a please', bodies: ['Body of a.'] };
const rule = privateBody('site');
const message = (bodies, words = intent.words) => ({
  site: 'site',
  conversation: 'chat',
  text: `BEGIN SIGIL\n${bodies.join('\n')}\nEND SIGIL\n\n${words}`,
});
const good = message([rule, privateBody('chat'), 'Body of a.']);

test.each([
  ['a whole message', [good], []],
  ['no message', [], ['lost']],
  ['two messages', [good, good], ['doubled']],
  ['a body twice', [message([rule, 'Body of a.', 'Body of a.'])], ['doubled']],
  ['other words', [message([rule, 'Body of a.'], `${intent.words}\n`)], ['altered']],
  ['no block', [{ ...good, text: intent.words }], ['bare']],
  ['an old body', [message([rule, 'Old body.'])], ['bare']],
  ['a first message without the always-on rule', [message(['Body of a.'])], ['bare']],
  ['another chat’s entry', [message([rule, privateBody('other'), 'Body of a.'])], ['foreign']],
])('the soak judges %s', (_case, received, kinds) => {
  expect(judge([intent], received).map(({ kind }) => kind)).toEqual(kinds);
});

test.each(Object.keys(GUARDS))('the guard %s is still where the soak removes it', (name) => {
  expect(sourceWithout(name)).not.toContain(GUARDS[name].code);
});

test('each test that docs/reliability.md quotes exists', () => {
  const page = new URL('../../docs/reliability.md', import.meta.url);
  const links = [...fs.readFileSync(page, 'utf8').matchAll(/\[“(.+?)”\]\((.+?)\)/g)];
  const isMissing = ([, words, file]) => !fs.readFileSync(new URL(file, page), 'utf8').includes(words);
  expect(links.length).toBeGreaterThanOrEqual(20);
  expect(links.filter(isMissing).map(([link]) => link)).toEqual([]);
});
