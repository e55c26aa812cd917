import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { expect, test } from 'vitest';
import { zip } from '../formats/read.mjs';
import { changed, download, entriesIn, serve } from './hosts.mjs';

const $schema = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
const INDEX = '/.well-known/agent-skills/index.json';
const digestOf = (body) => `sha256:${createHash('sha256').update(body).digest('hex')}`;
const FRONT_PAGE = '<!doctype html><html></html>';

const servePages = (pages) =>
  serve((_host, path) => (pages[path]?.status ? pages[path] : { status: 200, body: pages[path] ?? FRONT_PAGE }));

/** Each skill is `[name, type, body, what its row says otherwise]`. */
function published(skills) {
  const rows = skills.map(([name, type, body, more]) => ({ name, type, url: name, digest: digestOf(body), ...more }));
  const files = skills.map(([name, , body]) => [`/.well-known/agent-skills/${name}`, body]);
  return { [INDEX]: JSON.stringify({ $schema, skills: rows }), ...Object.fromEntries(files) };
}

test('a site’s skills come as files, zips and tarballs, and a check reads only the index', async () => {
  const tar = await packTar([
    { header: { name: 'SKILL.md', size: 4 }, body: 'Text' },
    { header: { name: 'b.md', size: 1 }, body: 'B' },
  ]);
  const skills = [
    ['plain', 'skill-md', 'Text', { url: 'https://cdn.example/.well-known/agent-skills/plain' }],
    ['zipped', 'archive', zip({ 'SKILL.md': 'Text', 'a.md': 'A', 'logo.png': 'PNG' })],
    ['tarred', 'archive', gzipSync(tar)],
  ];
  const pages = published(skills);
  const requests = await servePages(pages);
  const result = await download('docs.example');
  expect([await entriesIn(result), result.failures]).toEqual([
    { plain: {}, zipped: { 'a.md': 'A' }, tarred: { 'b.md': 'B' } },
    [],
  ]);
  expect(await entriesIn(await download('npx skills add docs.example --skill plain'))).toEqual({ plain: {} });
  requests.length = 0;
  expect(await changed('docs.example', result.version)).toBe(false);
  Object.assign(pages, published(skills.with(0, ['plain', 'skill-md', 'New'])));
  expect(await changed('docs.example', result.version)).toBe(true);
  expect(requests.map(({ url }) => url)).toEqual([INDEX, INDEX]);
});

test.each([
  ['remoteWrongDigest', 'skill-md', 'Text', { digest: digestOf('Other') }],
  ['remoteWrongDigest', 'skill-md', 'Text', { digest: undefined }],
  ['remoteUnknownType', 'container', 'Text'],
  ['remoteBadIndex', 'skill-md', 'Text', { url: 'http://printer.example/a' }],
  ['remoteNoSkillFile', 'archive', zip({ 'inner/SKILL.md': 'Text' })],
  ['formatUnsafePath', 'archive', zip({ 'SKILL.md': 'Text', '../a.md': 'A' })],
  ['formatBrokenLink', 'archive', zip({ 'SKILL.md': 'Text', 'a.md': { link: '../a.md' } })],
])('a skill is left out alone for %s (%#)', async (key, ...bad) => {
  await servePages(
    published([
      ['good', 'skill-md', 'Text'],
      ['bad', ...bad],
    ]),
  );
  const result = await download('docs.example');
  expect(await entriesIn(result)).toEqual({ good: {} });
  expect(result.failures).toMatchObject([{ file: 'docs.example/bad', problem: { key } }]);
  expect(await changed('docs.example', result.version)).toBe(key !== 'remoteUnknownType');
});

test('addresses in an index that has moved start from where it is', async () => {
  const { [INDEX]: index } = published([['a', 'skill-md', 'Text']]);
  await servePages({
    [INDEX]: { status: 301, headers: { location: '/v2/index.json' } },
    '/v2/index.json': index,
    '/v2/a': 'Text',
  });
  expect(await entriesIn(await download('docs.example'))).toEqual({ a: {} });
});

test('the first version of the index is read at its old address', async () => {
  const pages = {
    '/.well-known/skills/index.json': JSON.stringify({ skills: [{ name: 'a', files: ['SKILL.md', 'b.md'] }] }),
    '/.well-known/skills/a/SKILL.md': 'Text',
    '/.well-known/skills/a/b.md': 'B',
  };
  await servePages(pages);
  const result = await download('docs.example');
  expect([await entriesIn(result), await changed('docs.example', result.version)]).toEqual([
    { a: { 'b.md': 'B' } },
    false,
  ]);
  pages['/.well-known/skills/a/b.md'] = 'New';
  expect(await changed('docs.example', result.version)).toBe(true);
});

test.each([
  ['remoteNoSkills', undefined],
  ['remoteUnknownIndex', { $schema: 'https://schemas.agentskills.io/discovery/9/schema.json', skills: [] }],
  ['remoteBadIndex', { $schema, skills: [{ name: '../a' }] }],
])('%s', async (key, index) => {
  await servePages({ [INDEX]: JSON.stringify(index) });
  await expect(download('docs.example')).rejects.toMatchObject({ key });
});

test('a server that has only a file, at its root, still gives it', async () => {
  await servePages({ '/': '# Tidy\nText' });
  expect(await entriesIn(await download('localhost:8000'))).toEqual({ tidy: {} });
});
