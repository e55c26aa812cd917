import { describe, expect, test } from 'vitest';
import { bundle, drafts, one, problems, read } from './read.mjs';

const json = (value) => drafts({ 'a.json': JSON.stringify(value) });

describe('CSV', () => {
  const table = (delimiter) =>
    [
      ['act', 'prompt', 'contributor'],
      ['Chef', '"Cook ${Dish:soup}, then; say ""done"".\nServe."', 'a@example.com'],
      ['诗人', 'Write', ''],
    ]
      .map((row) => `${row.join(delimiter)}\n`)
      .join('');
  const CLEAN = table(',');

  test.each([
    ['commas', 'a.csv', CLEAN],
    ['semicolons', 'a.csv', table(';')],
    ['tabs, as a spreadsheet saves Unicode text', 'a.txt', Buffer.from(`\uFEFF${table('\t')}`, 'utf16le')],
    ['spaces after commas', 'a.csv', table(', ')],
    ['capitals and CRLF', 'A.CSV', CLEAN.replace('act,prompt', 'ACT,"Prompt"').replaceAll('\n', '\r\n')],
    ['a title and empty rows', 'a.csv', `Our "best" prompts,,\n\n${CLEAN.replace('诗人', ',,\n\n诗人')},,\n`],
    ['a sep line', 'a.csv', `sep=;\n${table(';')}`],
    ['a repeated header', 'a.csv', CLEAN.replace('诗人', 'act,prompt,contributor\n诗人')],
    ['no file name', '', CLEAN],
  ])('reads a table with %s', async (_what, path, content) => {
    const found = await drafts({ [path]: content });
    expect(found).toMatchObject([
      {
        name: 'chef',
        title: 'Chef',
        body: 'Cook ${Dish:soup}, then; say "done".\nServe.',
        delivery: 'mention',
        template: 'dollar',
      },
      { name: '诗人', body: 'Write' },
    ]);
    expect(found[1].template).toBeUndefined();
    expect(JSON.stringify(found)).not.toContain('example.com');
  });

  test('names each bad row, and keeps the good ones', async () => {
    const { found, failures } = await read({
      'a.csv': 'act,prompt\nA,one\nB,two, with a comma\nC,\nD,four\nE,"open\n',
    });
    expect(found.map(({ draft }) => draft.name)).toEqual(['a', 'd']);
    expect(failures.map(({ source, problem }) => [source, problem.key])).toEqual([
      ['a.csv #3', 'formatExtraCells'],
      ['a.csv #4', 'formatNoText'],
      ['a.csv #6', 'formatBadQuotes'],
    ]);
  });

  test('says why a table is ambiguous', async () => {
    expect(await problems({ 'a.csv': 'Chef,Cook\n', 'b.csv': 'act,prompt,Prompt\nA,b,c\n' })).toEqual([
      ['a.csv', 'formatNoHeader'],
      ['b.csv', 'formatDoubledColumn'],
    ]);
  });

  test('reads AI Prompt Genius', async () => {
    expect(await one('a.csv', 'title,content,description,folder,tags\nMail,To {{who}},Short,Work,a;b')).toMatchObject({
      description: 'Short',
      template: 'braces',
      tags: ['a', 'b', 'Work'],
    });
  });
});

describe('JSON', () => {
  test('reads prompt collections, each with its own placeholders', async () => {
    const body = '${a} {{b}} #c#';
    expect(await json([{ act: 'A', prompt: body }])).toMatchObject([
      { title: 'A', template: 'dollar', delivery: 'mention' },
    ]);
    expect(await json([{ id: '1', title: 'A', text: body, tags: ['t'], folder: '' }])).toMatchObject([
      { template: 'braces', tags: ['t'] },
    ]);
    const prompts = [{ uuid: 'u', title: 'A', content: body, tags: [], folderId: 'f' }];
    expect(await json(prompts)).toMatchObject([{ template: 'hash', body }]);
    expect(await json({ version: 2, prompts, folders: [{ id: 'f', name: 'Work' }] })).toMatchObject([
      { template: 'hash', tags: ['Work'] },
    ]);
  });

  test('reads both shapes of Open WebUI prompts', async () => {
    expect(
      await json([
        { command: '/sum', title: 'Sum up', content: 'Sum {{text | textarea}}', user_id: 'u' },
        { id: 'x', command: 'mail', name: 'Mail', content: 'Write', is_active: false, tags: ['work'] },
      ]),
    ).toMatchObject([
      { name: 'sum', title: 'Sum up', template: 'braces', delivery: 'mention', active: true },
      { name: 'mail', title: 'Mail', active: false, tags: ['work'] },
    ]);
  });

  test('reads flat Open WebUI skills, and drops owners and grants', async () => {
    const content = '---\nname: tidy-notes\ndescription: From the file\nlicense: MIT\n---\nUse {{x}}';
    const skill = {
      id: 'tidy-notes',
      name: 'Tidy Notes',
      description: null,
      content,
      meta: { tags: ['t'] },
      is_active: false,
    };
    const [draft] = await json([{ ...skill, user_id: 'owner', access_grants: [{ principal_id: 'owner' }] }]);
    expect(draft).toMatchObject({
      name: 'tidy-notes',
      title: 'Tidy Notes',
      description: 'From the file',
      body: 'Use {{x}}',
    });
    expect(draft).toMatchObject({ delivery: 'manifest', active: false, tags: ['t'], extra: { license: 'MIT' } });
    expect(JSON.stringify(draft)).not.toMatch(/owner|template/);
  });

  test('reads an Open WebUI skill with files, as a bare object', async () => {
    const files = [
      { path: 'SKILL.md', content: '# Steps' },
      { path: 'references/a.md', content: 'A' },
      { path: 'a.png', content: 'AAAA', encoding: 'base64' },
      { path: '../out.md', content: 'B' },
    ];
    const [{ draft, notes }] = (await read({ 'a.json': JSON.stringify({ id: 'a', name: 'a', files }) })).found;
    expect([draft.body, draft.files]).toEqual(['# Steps', { 'references/a.md': 'A' }]);
    expect(notes).toEqual([{ key: 'formatFilesLeftOut', params: { count: 2 } }]);
  });

  test('a bundle needs only names and bodies, and a bad entry costs only itself', async () => {
    const entries = [
      { name: 'a', body: 'x\r\ny' },
      { name: 'b' },
      7,
      { id: '3', name: 'My Rule', body: '', delivery: 'Always', title: null },
    ];
    const { found, failures } = await read({ 'a.json': bundle(entries) });
    expect(found.map(({ draft }) => draft)).toMatchObject([
      { name: 'a', body: 'x\ny' },
      { name: 'my-rule', title: 'My Rule', delivery: 'always' },
    ]);
    expect(failures).toMatchObject([
      {
        source: 'a.json #2 (b)',
        problem: { key: 'errorInvalid', params: { detail: expect.stringMatching(/^body: /) } },
      },
      { source: 'a.json #3', problem: { key: 'formatNotEntry' } },
    ]);
  });

  test.each([
    ['{"format": "sigil-bundle", ', 'formatNotJson'],
    ['Dear all', 'formatNotJson'],
    [bundle([], { version: 2 }), 'formatNewer'],
    ['{"format": "sigil-backup", "version": 3}', 'formatNewer'],
    ['{"format": "sigil-bundle", "version": 1}', 'errorInvalid'],
    ['{"name": "a-package", "files": ["dist"]}', 'formatUnknownJson'],
    [`${'['.repeat(500)}${']'.repeat(500)}`, 'formatRunaway'],
    ['<!DOCTYPE html><title>Sign in</title>', 'formatWebPage'],
    [' \n', 'formatEmpty'],
  ])('refuses a file with a reason (%#)', async (text, key) => {
    expect(await problems({ 'a.json': text })).toEqual([['a.json', key]]);
  });
});

test('Voyager’s prompts are named from their first words', async () => {
  const items = [{ id: 'p1', text: 'Make a shopping list from this menu, by aisle.', tags: ['home'], createdAt: 1 }];
  expect(
    (await read({ 'a.json': JSON.stringify({ format: 'gemini-voyager.prompts.v1', items }) })).found,
  ).toMatchObject([
    { item: 'p1', draft: { name: 'make-a-shopping-list-from-this', delivery: 'mention', tags: ['home'] } },
  ]);
});

test('a NextChat mask is an agent, with its example turns', async () => {
  const context = [
    { role: 'system', content: 'Rhyme.' },
    { role: 'user', content: 'Cat' },
    { role: 'assistant', content: 'Hat' },
  ];
  const masks = [context.slice(0, 1), context].map((messages) => ({
    name: 'Poet',
    context: messages,
    modelConfig: {},
  }));
  expect((await read({ 'a.json': JSON.stringify(masks) })).found).toMatchObject([
    { draft: { name: 'poet', kind: 'agent', body: 'Rhyme.' } },
    { draft: { body: 'Rhyme.\n\nUser: Cat\n\nAssistant: Hat' } },
  ]);
});

test.each([[[['Poet', 'Rhyme.']]], [{ en: [['Poet', 'Rhyme.']] }]])('NextChat’s prompt list %j', async (list) => {
  expect((await read({ 'a.json': JSON.stringify(list) })).found).toMatchObject([
    { doubtful: false, draft: { name: 'poet', body: 'Rhyme.', delivery: 'mention' } },
  ]);
});
