import { describe, expect, test } from 'vitest';
import { fakeGitHub } from '../../fixtures/github.mjs';
import { changed, download, entriesIn, serve } from './hosts.mjs';

const FILES = {
  'README.md': 'About',
  'src/main.ts': 'export {}',
  'shared/tone.md': 'Warm.',
  'skills/pdf/SKILL.md': 'See ../../shared/tone.md',
  'skills/pdf/a b.md': 'A',
  'skills/pdf/logo.png': 'PNG',
  'skills/docs/SKILL.md': '---\nname: word-tools\n---\nText',
};
const PDF = { pdf: { 'a b.md': 'A', 'shared/tone.md': 'Warm.' } };
const BOTH = { ...PDF, 'word-tools': {} };
const MANY = Object.fromEntries(Array.from({ length: 409 }, (_, n) => [`many/s${n}/SKILL.md`, `Skill ${n}`]));

async function start(refs = { main: FILES }, intercept = () => undefined) {
  const github = fakeGitHub(refs);
  const requests = await serve(async (...request) => (await intercept(...request)) ?? github.answer(...request));
  const hosts = () => requests.splice(0).map(({ host }) => host.split('.')[0]);
  return { github, requests, hosts };
}

test.each([
  ['o/r', BOTH],
  ['github.com/o/r/tree/main/skills', BOTH],
  ['github.com/o/r/blob/main/skills/pdf/SKILL.md', PDF],
  ['github.com/o/r/tree/team/next/skills/pdf/SKILL.md', PDF],
  ['npx skills add o/r --skill pdf', PDF],
  ['o/r@word-tools', { 'word-tools': {} }],
])('%s gives each skill with its files', async (address, entries) => {
  const { requests } = await start({ main: FILES, 'team/next': { ...FILES, extra: '' } });
  expect(await entriesIn(await download(address))).toEqual(entries);
  expect(requests.filter(({ url }) => /\.(png|ts)$/.test(url))).toEqual([]);
});

test.each([
  ['o/other', 'remoteNotFound'],
  ['o/r/nowhere', 'remoteNotFound'],
  ['github.com/o/r/tree/gone/skills', 'remoteNotFound'],
  ['o/r@nobody', 'remoteNoSuchSkill'],
])('%s is not there', async (address, key) => {
  await start();
  await expect(download(address)).rejects.toMatchObject({ key });
});

test('links are followed, to a folder too, and one that leads out is named', async () => {
  const links = {
    '.claude/skills': { link: '../skills' },
    'skills/docs/t.md': { link: '../../shared/tone.md' },
    'skills/out': { link: '../../x' },
  };
  await start({ main: { ...FILES, ...links } });
  const result = await download('github.com/o/r/blob/main/.claude/skills');
  expect((await entriesIn(result))['word-tools']).toEqual({ 't.md': 'Warm.' });
  expect(result.failures).toMatchObject([{ file: 'r/.claude/skills/out', problem: { key: 'formatBrokenLink' } }]);
});

test('a rule comes with what it includes', async () => {
  await start({ main: { ...FILES, 'CLAUDE.md': 'Hi\n@shared/tone.md' } });
  const { files } = await download('github.com/o/r/blob/main/CLAUDE.md');
  expect(files.map(({ path, aside }) => [path, aside])).toEqual([
    ['r/CLAUDE.md', undefined],
    ['r/shared/tone.md', true],
  ]);
});

describe('within GitHub’s limits', () => {
  test('409 files take three requests, and one more for a file that archives leave out', async () => {
    const { github, hosts } = await start({ main: { ...FILES, ...MANY } });
    github.exportIgnore = ['many/s7/SKILL.md'];
    expect(Object.keys(await entriesIn(await download('o/r/many')))).toHaveLength(409);
    expect(hosts()).toEqual(['api', 'api', 'codeload', 'raw']);
  });

  test('a repository larger than any one file may be is read as it arrives', async () => {
    const noise = Buffer.alloc(60 * 2 ** 20);
    for (let at = 0; at < noise.length; at += 65_536) crypto.getRandomValues(noise.subarray(at, at + 65_536));
    const { github } = await start({ main: { 'demo.gif': noise, ...FILES } });
    github.remaining = 0;
    expect(await entriesIn(await download('o/r'))).toEqual(BOTH);
  });

  test('a truncated listing is never taken for the whole', async () => {
    const { github, hosts } = await start({ main: { ...MANY, ...FILES } });
    github.mostListed = 100;
    expect(Object.keys(await entriesIn(await download('o/r/skills')))).toEqual(['pdf', 'word-tools']);
    expect(hosts()).not.toContain('codeload');
    expect(Object.keys(await entriesIn(await download('o/r')))).toHaveLength(411);
  });

  test('when the API’s hour is spent, an import uses the archive, and a check says how long to wait', async () => {
    const { github, hosts } = await start({ 'team/next': FILES });
    github.remaining = 0;
    const address = 'github.com/o/r/tree/team/next/skills';
    const result = await download(address);
    expect([await entriesIn(result), hosts()]).toEqual([BOTH, ['api', 'codeload', 'codeload']]);
    await expect(changed(address, result.version)).rejects.toMatchObject({
      key: 'remoteRateLimitFor',
      params: { minutes: 30 },
    });
    expect(hosts()).toEqual(['api']);
  });

  test('when raw files are limited, the archive serves', async () => {
    await start({ main: FILES }, (host) => (host.startsWith('raw') ? { status: 429 } : undefined));
    expect(await entriesIn(await download('o/r/skills'))).toEqual(BOTH);
  });

  test('an archive that breaks off is fetched again, and never half used', async () => {
    let cuts = 1;
    const { github } = await start({ main: MANY }, async (host, ...request) => {
      if (!host.startsWith('codeload') || cuts-- <= 0) return undefined;
      const { body } = await github.answer(host, ...request);
      return { status: 200, body: body.subarray(0, body.length / 2) };
    });
    expect((await download('o/r')).files).toHaveLength(409);
    cuts = 3;
    await expect(download('o/r')).rejects.toMatchObject({ key: 'remoteOffline' });
  });
});

describe('a check', () => {
  const ADDRESS = 'github.com/o/r/tree/team/next/skills/pdf';

  test('is one conditional request while nothing is pushed', async () => {
    const { requests } = await start({ 'team/next': FILES });
    const { version } = await download(ADDRESS);
    requests.length = 0;
    expect([await changed(ADDRESS, version), await download(ADDRESS, { known: version })]).toEqual([false, undefined]);
    expect(requests.map(({ status }) => status)).toEqual([304, 304]);
  });

  test.each([
    ['src/main.ts', false],
    ['skills/docs/SKILL.md', false],
    ['skills/pdf/logo.png', false],
    ['skills/pdf/a b.md', true],
    ['skills/pdf/new.md', true],
    ['shared/tone.md', true],
  ])('after a commit to %s gives %s, without a download', async (path, expected) => {
    const { github, hosts } = await start({ 'team/next': FILES });
    const { version } = await download(ADDRESS);
    hosts();
    github.refs['team/next'] = { ...FILES, [path]: 'New' };
    expect([await changed(ADDRESS, version), hosts()]).toEqual([expected, ['api', 'api']]);
  });
});

test('a gist is its files, with a long one fetched whole', async () => {
  const { github } = await start({}, (host) =>
    host.startsWith('gist') ? { status: 200, body: 'Long text' } : undefined,
  );
  const raw = (name) => `https://gist.githubusercontent.com/o/abc123/raw/1/${name}`;
  const files = {
    'SKILL.md': { raw_url: raw('SKILL.md'), content: '---\nname: pdf\n---\nText' },
    'a.md': { raw_url: raw('a.md'), content: 'Long', truncated: true },
  };
  github.gists.abc123 = { files };
  const result = await download('gist.github.com/o/abc123');
  expect(await entriesIn(result)).toEqual({ pdf: { 'a.md': 'Long text' } });
  github.gists.abc123 = { files, comments: 1 };
  expect(await changed('gist.github.com/o/abc123', result.version)).toBe(false);
});
