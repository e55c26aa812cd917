import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { load } from 'js-yaml';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { DELIVERIES, KINDS, TEMPLATES } from '@/lib/entries/entry';
import { toName } from '@/lib/entries/names';
import { exportAs } from '@/lib/formats/export-formats';
import { bytesOf, drafts, entry, read } from './read.mjs';

const RUNS = { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) };

const piece = fc.constantFrom(
  '---\n',
  '\n',
  '```\n',
  ': ',
  ' #',
  '"',
  "'",
  '\\',
  '- ',
  '  ',
  '\t',
  '*',
  ',',
  ';',
  '[',
  '<b>',
  '{{x}}',
  '$1',
  'name: x',
  'true',
  '1.10',
  '周报',
  'é',
  '😀',
);
const text = fc.array(fc.oneof(piece, fc.string({ maxLength: 8 })), { maxLength: 12 }).map((pieces) => pieces.join(''));
const word = fc.stringMatching(/^[a-z]{1,6}$/);
const key = fc.oneof(
  word,
  fc.constantFrom('license', 'metadata', 'allowed-tools', 'model', 'globs', 'tags', 'sigil', 'argument-hint'),
);
const value = fc.oneof(
  text,
  fc.boolean(),
  fc.integer(),
  fc.array(text, { maxLength: 2 }),
  fc.dictionary(word, text, { maxKeys: 2 }),
);

const anEntry = fc
  .record(
    {
      name: fc.oneof(text.map(toName), fc.constantFrom('skill', 'claude', 'readme', 'a_b', 'x'.repeat(90))),
      title: word.map((name) => `The ${name}`),
      description: text.map((description) => description.trim()),
      body: text,
      files: fc.dictionary(
        word.map((name) => `references/${name}.md`),
        text,
        { maxKeys: 2 },
      ),
      kind: fc.constantFrom(...KINDS),
      author: fc.constantFrom('human', 'ai'),
      delivery: fc.constantFrom(...DELIVERIES),
      active: fc.boolean(),
      boundTo: fc.array(fc.record({ site: word, model: text }), { maxLength: 1 }),
      onlyOn: fc.array(word, { maxLength: 2 }),
      template: fc.constantFrom(...TEMPLATES),
      handoffs: fc.array(fc.record({ label: text, agent: word, prompt: text, send: fc.boolean() }), { maxLength: 2 }),
      models: fc.array(word, { maxLength: 2 }),
      tags: fc.array(word, { maxLength: 2 }),
      extra: fc.dictionary(key, value, { maxKeys: 4 }),
    },
    { requiredKeys: ['name', 'body'] },
  )
  .map(entry);
const entries = fc.uniqueArray(anEntry, { minLength: 1, maxLength: 4, selector: ({ name }) => name });

async function throughFile(format, given) {
  const { extension, parts } = exportAs(format, given, []);
  return drafts({ [`export.${extension}`]: bytesOf(parts) });
}

const always = (property) =>
  fc.assert(
    fc.asyncProperty(entries, async (given) => void (await property(given))),
    RUNS,
  );
const asMarkdown = ({ id: _id, layout: _layout, ...fields }) => fields;
const byName = (list) => list.toSorted((a, b) => (a.name < b.name ? -1 : 1));

test('a bundle holds everything', () =>
  always(async (given) => expect(await throughFile('bundle', given)).toEqual(given)));

test('Markdown holds all but ids and files', () =>
  always(async (given) => {
    expect(byName(await throughFile('markdown', given))).toEqual(
      byName(given).map((one) => asMarkdown({ ...one, files: {} })),
    );
  }));

test.each(['skills', 'claude'])('a zip in the format %s holds the files too', (format) =>
  always(async (given) =>
    expect(byName(await throughFile(format, given)).map(asMarkdown)).toEqual(byName(given).map(asMarkdown)),
  ),
);

test('an imported skill that is then changed in any way still comes back whole', () =>
  always(async ([first, ...others]) => {
    const [{ layout }] = await throughFile('skills', [others[0] ?? first]);
    expect((await throughFile('skills', [{ ...first, layout }])).map(asMarkdown)).toEqual([asMarkdown(first)]);
  }));

test('each zip for Claude holds one skill, which meets the specification and Claude’s own rules', () =>
  always(async (given) => {
    const [file] = exportAs('claude', given, []).parts;
    const zips = given.length === 1 ? [file] : Object.values(unzipSync(file));
    expect(zips).toHaveLength(given.length);
    for (const files of zips.map((bytes) => unzipSync(bytes))) {
      const [path, ...more] = Object.keys(files).filter((name) => name.endsWith('SKILL.md'));
      const { name, description, metadata, ...rest } = load(strFromU8(files[path]).split(/^---$/m)[1]);
      expect([path, more]).toEqual([`${name}/SKILL.md`, []]);
      expect(name).toMatch(/^(?=.{1,64}$)(?!.*(claude|anthropic))[a-z\d]+(-[a-z\d]+)*$/);
      expect(description).toMatch(/^[^<>\n]{1,1024}$/u);
      expect(['license', 'compatibility', 'allowed-tools']).toEqual(expect.arrayContaining(Object.keys(rest)));
      for (const item of Object.values({ ...metadata, ...rest })) expect(item).toBeTypeOf('string');
    }
  }));

describe('an imported skill', () => {
  const SKILL = [
    '\uFEFF---',
    '# Ours',
    'description: >-',
    '  Fixes a bug',
    'name: "fix"',
    'disable-model-invocation: true',
    'arguments: [issue]',
    'when_to_use: When: asked',
    '---',
    'Fix $issue.',
    '',
    '',
  ].join('\r\n');
  const FOLDER = { 'fix/SKILL.md': SKILL, 'fix/a.md': 'A\r\nB', 'fix/run.sh': 'ls\n' };
  async function exported(change) {
    const [zip] = exportAs('skills', [{ ...(await drafts(FOLDER))[0], ...change }], []).parts;
    return Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, `${Buffer.from(bytes)}`]));
  }

  test('is exported byte for byte', async () => expect(await exported()).toEqual(FOLDER));

  test('keeps its front matter when its text is edited', async () => {
    expect((await exported({ body: 'Mend $issue.' }))['fix/SKILL.md']).toBe(SKILL.replace('Fix $', 'Mend $'));
  });

  test('leaves its old front matter out of a bundle', async () => {
    expect(exportAs('bundle', await drafts(FOLDER), []).parts.join('')).not.toContain('Ours');
  });
});

test('a skill made in Sigil has the keys that other tools read, and no others', () => {
  const made = entry({ name: 'fix', description: 'Fixes', delivery: 'mention', extra: { 'argument-hint': 'issue' } });
  expect(strFromU8(unzipSync(exportAs('skills', [made], []).parts[0])['fix/SKILL.md'])).toBe(
    '---\nname: fix\ndescription: Fixes\ndisable-model-invocation: true\nargument-hint: issue\n---\n\nText.\n',
  );
});

test('Open WebUI JSON holds as much, under ids that it accepts', () =>
  always(async (given) => {
    expect((await throughFile('open-webui', given)).map(asMarkdown)).toEqual(given.map(asMarkdown));
    const ids = JSON.parse(exportAs('open-webui', given, []).parts[0]).map(({ id }) => id);
    expect(new Set(ids.filter((id) => /^[a-z0-9_-]+$/.test(id))).size).toBe(given.length);
  }));

test('an Open WebUI skill without Sigil’s key does not speak of what it cannot hold', async () => {
  const [{ lacks, stated }] = (await read({ 'a.json': '[{"id": "a", "name": "a", "content": "Text"}]' })).found;
  expect(lacks).toEqual(['handoffs', 'models', 'extra', 'template', 'files']);
  expect(stated).toEqual(['name', 'description', 'body']);
});

test('a CSV cell arrives unaltered, whatever the delimiter', () => {
  const bodies = fc.array(
    text.filter((body) => body.trim()),
    { minLength: 1, maxLength: 5 },
  );
  const property = fc.asyncProperty(bodies, fc.constantFrom(',', ';', '\t'), async (given, delimiter) => {
    const table = Papa.unparse(
      given.map((prompt) => ({ act: 'Title', prompt })),
      { delimiter },
    );
    expect((await drafts({ 'a.csv': table })).map(({ body }) => body)).toEqual(given);
  });
  return fc.assert(property, RUNS);
});

test('says what a format could not hold', () => {
  const given = [
    entry({ name: '周报', files: { 'a.md': 'A' }, onlyOn: ['a.example'], scope: { type: 'project', id: 'p' } }),
  ];
  const losses = (format) => exportAs(format, given, []).losses.map(({ key }) => key);
  expect(losses('bundle')).toEqual([]);
  expect(losses('markdown')).toEqual(['formatLosesPlace', 'formatLosesFiles']);
  expect(losses('skills')).toEqual(['formatLosesPlace', 'formatFittedToSpec', 'formatNotAsciiName']);
  expect(losses('open-webui')).toEqual(['formatLosesPlace', 'formatFilesNeedNewer', 'formatLosesSites']);
});
