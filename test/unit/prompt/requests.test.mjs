import fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestsIn as allRequestsIn, valuesOf } from '@/lib/prompt/requests';
import { requestedNames, resolveRequest } from '@/lib/prompt/resolve-request';
import { WORDING } from '@/lib/prompt/wording';
import { entryOf, visibleOf } from './library.mjs';

const requestsIn = (reply) => valuesOf(allRequestsIn(reply), 'view_skill').flat();
const proposalsIn = (reply) => valuesOf(allRequestsIn(reply), 'remember').flat();

test.each([
  ['```\nview_skill("a")\nview_skill("b/c d.md")\nview_skill("a")\n```', ['a', 'b/c d.md']],
  ["Sure: view_skill('a').", ['a']],
  ['view_skill(“周报”)', ['周报']],
  ['view_skill（"周报"）', ['周报']],
  ['view\\_skill\\("code\\-review"\\)', ['code-review']],
  ['view_skill(name="a")', ['a']],
  ['view_skill({"name": "a"})', ['a']],
  ['view_skill(\n  "a",\n)', ['a']],
  ['view_skill( $a )', ['a']],
  ['view_skill("a", "b")', ['a', 'b']],
  ['pythonview_skill("a")view_skill("b")', ['a', 'b']],
  ['view_skill("a', []],
  ['I could use view_skill() here', []],
  [WORDING.manifest.text, []],
])('%j requests %j', (reply, names) => expect(requestsIn(reply)).toEqual(names));

test('a proposal keeps its own brackets and quotes, and the example is none', () => {
  expect(proposalsIn('```\nremember("We use pnpm (v9), don\'t mix")\n```')).toEqual(["We use pnpm (v9), don't mix"]);
  expect(proposalsIn(WORDING.proposals.text)).toEqual([]);
});

test.each([
  ['remember("Use t("key") always")', ['Use t("key") always']],
  ['remember（“周五不发布”）', ['周五不发布']],
  ['remember("One")remember("Two")', ['One', 'Two']],
  ['remember("Smile :( often")', ['Smile :( often']],
  ["Cache::remember('users', 60, fn () => User::all('id'));", []],
  ['cache.remember("users")', []],
  ["$store->remember('users')", []],
])('%j proposes %j', (reply, facts) => expect(proposalsIn(reply)).toEqual(facts));

const secret = entryOf({ name: 'private', delivery: 'mention', files: { 'a.md': '' } });
const visible = visibleOf([entryOf({ name: 'code-review', files: { 'Refs/a.md': '', 'scripts/x.js': '' } }), secret]);

test.each([
  ['Code Review', { outcome: 'load', reference: { name: 'code-review' } }],
  ['code-review/SKILL.md', { outcome: 'load', reference: { name: 'code-review' } }],
  ['code-review/./refs/a.md', { outcome: 'load', reference: { name: 'code-review', path: 'Refs/a.md' } }],
  ['code-review/scripts/x.js', { outcome: 'script', offer: { name: 'code-review', path: 'scripts/x.js' } }],
  ['code-review/logo.png', { outcome: 'script' }],
  ['code-reveiw', { outcome: 'unknown', offer: { name: 'code-review' } }],
  ['private', { outcome: 'unknown', offer: { name: 'private' } }],
  ['zzzzzzzz', { outcome: 'unknown' }],
])('%s resolves to %j', (request, expected) => expect(resolveRequest(request, visible, [])).toEqual(expected));

test.each([
  [[['code-review', 'Refs/a.md']], [], ['code-review/Refs/a.md']],
  [[['code-review', 'private']], [], ['code-review', 'private']],
  [[['a.md'], ['./refs/a.md']], [{ name: 'code-review' }], ['code-review/Refs/a.md']],
  [[['a.md']], [], ['a.md']],
])('the calls %j, after %j, ask for %j', (calls, delivered, names) => {
  expect(requestedNames(calls, visible, delivered)).toEqual(names);
});

test('a mention-only entry’s files load once the user has sent it', () => {
  expect(resolveRequest('private/a.md', visible, [secret]).outcome).toBe('load');
});

test('whatever surrounds a request, it is found, and only visible names load', () => {
  const noise = fc
    .array(fc.oneof(fc.constantFrom('view_skill(', '"', ')', '/', '..', 'private'), fc.string({ unit: 'binary' })))
    .map((pieces) => pieces.join(''));
  const property = fc.property(noise, noise, (before, after) => {
    const requests = requestsIn(`${before}\n.\nview_skill("code-review")\n${after}`);
    expect(requests).toContain('code-review');
    for (const request of requests)
      expect(resolveRequest(request, visible, []).reference?.name ?? 'code-review').toBe('code-review');
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

test.each(['view_skill(', 'remember("', ' ', '\\'])('200,000 characters of %j do not hang', (unit) => {
  const reply = `view_skill(remember(${unit.repeat(200_000 / unit.length)}`;
  expect([...requestsIn(reply), ...proposalsIn(reply)]).toEqual([]);
});

test.each([
  ['read_file("src/a.js")\nread_file("b.py", 10, 40)', ['read_file src/a.js', 'read_file b.py|10|40']],
  [
    'textread_file("a.js")list_files("src")search_files("x", "src", 101)',
    ['read_file a.js', 'list_files src', 'search_files x|src|101'],
  ],
  ["read_file(path='a.js', first_line=3, last_line=None)", ['read_file a.js|3|None']],
  [
    'read\\_file（“a.js”） and list_files() or list_files(src/lib)',
    ['read_file a.js', 'list_files .', 'list_files src/lib'],
  ],
  ['search_files("t(\\"a\\", 2)")\nsearch_files(" = f(")', ['search_files t("a", 2)', 'search_files  = f(']],
  ['read_file("path"), read_file("path", first_line, last_line), list_files("folder") and search_files("text")', []],
  ['data = read_file("a.txt")\nprint(read_file("b.txt"))\nfs.read_file("c")\nread_file(name)', []],
  [
    'edit_file("a.py")\n<<<<<<< SEARCH\nread_file("b")\n=======\nview_skill("c")\n>>>>>>> REPLACE\nread_file("d")',
    ['edit_file a.py', 'read_file d'],
  ],
  ['edit_file("a.py")\n<<<<<<< SEARCH\nremember("cut off")', ['edit_file a.py']],
])('requests for files in %j', (reply, expected) => {
  expect(allRequestsIn(reply).map(({ name, values }) => `${name} ${values.join('|')}`)).toEqual(expected);
});
