import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { load } from 'js-yaml';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { DELIVERIES, KINDS, TEMPLATES } from '@/lib/entries/entry';
import { toName } from '@/lib/entries/names';
import { exportAs } from '@/lib/formats/export-formats';
import { trimBody } from '@/lib/formats/front-matter';
import { pick } from '@/lib/formats/values';
import { bytesOf, drafts, entry } from './read.mjs';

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
const asMarkdown = ({ id: _id, ...fields }) => ({ ...fields, body: trimBody(fields.body) });
const byName = (list) => list.toSorted((a, b) => (a.name < b.name ? -1 : 1));

test('a bundle holds everything', () =>
  always(async (given) => expect(await throughFile('bundle', given)).toEqual(given)));

test('Markdown holds all but ids, files and blank lines around the body', () =>
  always(async (given) => {
    expect(byName(await throughFile('markdown', given))).toEqual(
      byName(given).map((one) => asMarkdown({ ...one, files: {} })),
    );
  }));

test('an Agent Skills zip holds the files too', () =>
  always(async (given) => expect(byName(await throughFile('skills', given))).toEqual(byName(given).map(asMarkdown))));

test('an Agent Skills zip meets the specification', () =>
  always(async (given) => {
    const files = Object.entries(unzipSync(exportAs('skills', given, []).parts[0])).filter(([path]) =>
      path.endsWith('/SKILL.md'),
    );
    expect(files).toHaveLength(given.length);
    for (const [path, bytes] of files) {
      const { name, description, metadata, ...rest } = load(strFromU8(bytes).split(/^---$/m)[1]);
      expect(path).toBe(`${name}/SKILL.md`);
      expect(name).toMatch(/^(?=.{1,64}$)[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u);
      expect(description).toMatch(/^.{1,1024}$/u);
      expect(['license', 'compatibility', 'allowed-tools']).toEqual(expect.arrayContaining(Object.keys(rest)));
      for (const item of Object.values({ ...metadata, ...rest })) expect(item).toBeTypeOf('string');
    }
  }));

test('Open WebUI JSON holds texts, files, tags and the switch, under ids that it accepts', () =>
  always(async (given) => {
    const held = (one) => ({ ...pick(one, ['description', 'files', 'tags', 'active']), body: trimBody(one.body) });
    const back = await throughFile('open-webui', given);
    expect(back.map(held)).toEqual(given.map(held));
    for (const [index, { name, title }] of given.entries()) {
      if (!title || /^(?!skill)[\w-]+$/.test(name)) expect(back[index].name).toBe(name);
    }
    const ids = JSON.parse(exportAs('open-webui', given, []).parts[0]).map(({ id }) => id);
    expect(new Set(ids.filter((id) => /^[a-z0-9_-]+$/.test(id))).size).toBe(given.length);
  }));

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
