import { describe, expect, test } from 'vitest';
import { changesFor } from '@/lib/formats/plan/changes';
import { addedTokens } from '@/lib/formats/plan/cost';
import { relatedIds } from '@/lib/formats/plan/match';
import { planImport } from '@/lib/formats/plan/plan';
import { bundle, entry, read } from './read.mjs';

/** A library in memory, which applies plans as the worker would. */
class Library {
  packs = [];
  projects = [];

  constructor(...entries) {
    this.entries = entries.map((fields) => ({ ...entry(fields), rev: 1 }));
  }

  get names() {
    return this.entries.map(({ name }) => name).sort();
  }

  named(name) {
    return this.entries.find((stored) => stored.name === name);
  }

  async import(files, { keepAlways = false, choose } = {}) {
    const reading = await read(typeof files === 'string' ? { 'a.json': files } : files);
    const outline = { listed: this.entries, packs: this.packs, projects: this.projects };
    const related = new Set(relatedIds(reading, outline));
    const library = { ...outline, entries: this.entries.filter(({ id }) => related.has(id)) };
    const plan = planImport(reading, library, keepAlways);
    const { steps, packs, projects } = changesFor(
      { reading, plan, library },
      (row) => choose ?? row.actions[0],
      () => crypto.randomUUID(),
    );
    const touched = new Set(steps.map((step) => step.remove ?? step.put.id));
    const written = steps.filter(({ put }) => put).map(({ put, rev }) => ({ ...put, rev: rev + 1 }));
    this.entries = [...this.entries.filter(({ id }) => !touched.has(id)), ...written];
    this.packs = packs.length > 0 ? packs : this.packs;
    this.projects.push(...projects);
    return {
      steps,
      rows: plan.rows,
      statuses: plan.rows.map(({ status }) => status),
      tokens: addedTokens(steps, library.entries),
    };
  }
}

describe('plain imports', () => {
  test('namesakes are all kept and numbered, and a second import adds nothing', async () => {
    const library = new Library();
    const file = bundle([
      { name: 'a', body: '1' },
      { name: 'a', body: '2' },
      { name: 'a', body: '2' },
      { name: 'a-2', body: '3' },
    ]);
    await library.import(file);
    expect(library.entries.map(({ name, title, body }) => [name, title, body])).toEqual([
      ['a', undefined, '1'],
      ['a-3', 'a', '2'],
      ['a-2', undefined, '3'],
    ]);
    expect(await library.import(file)).toMatchObject({ steps: [], statuses: ['identical', 'identical', 'identical'] });
  });

  test('a name clash keeps both unless told otherwise, and only once', async () => {
    const library = new Library({ name: 'a', body: 'Mine' });
    expect((await library.import({ 'a.md': 'Theirs' })).statuses).toEqual(['changed']);
    expect((await library.import({ 'a.md': 'Theirs' })).steps).toEqual([]);
    expect([library.names, library.named('a').body]).toEqual([['a', 'a-2'], 'Mine']);
  });

  test('replacing keeps what the file does not speak of', async () => {
    const mine = {
      onlyOn: ['https://work.example'],
      active: false,
      delivery: 'mention',
      tags: ['t'],
      files: { 'x.md': 'X' },
    };
    const library = new Library({ name: 'a', ...mine });
    const { id } = library.named('a');
    await library.import({ 'SKILL.md': '---\nname: a\n---\nNew' }, { choose: 'replace' });
    expect(library.entries).toMatchObject([{ id, body: 'New', ...mine }]);
  });

  test('the same id replaces, under its new name', async () => {
    const library = new Library({ name: 'a' });
    await library.import(bundle([{ id: library.named('a').id, name: 'b', body: 'New' }]));
    expect(library.entries).toMatchObject([{ name: 'b', body: 'New' }]);
  });

  test('always-on needs consent, and the cost shows it', async () => {
    const file = bundle([{ name: 'a', body: 'word '.repeat(500), delivery: 'always' }]);
    const library = new Library();
    expect((await library.import(file)).tokens).toBeLessThan(10);
    expect(library.named('a').delivery).toBe('manifest');
    expect((await library.import(file)).steps).toEqual([]);
    expect((await library.import(file, { keepAlways: true })).tokens).toBeGreaterThan(450);
    expect(library.entries).toMatchObject([{ delivery: 'always' }]);
    expect((await library.import(file)).steps).toEqual([]);
  });

  test('a project is matched by name, or else added', async () => {
    const library = new Library();
    library.projects.push({ id: 'mine', name: 'Client', urlPrefixes: [] });
    const projects = [
      { id: 'x', name: 'Client' },
      { id: 'y', name: 'Other' },
    ];
    await library.import(
      bundle(
        projects.map(({ id }) => ({ name: 'a', body: id, scope: { type: 'project', id } })),
        { projects },
      ),
    );
    expect(library.entries.map(({ name, scope }) => [name, scope.id])).toEqual([
      ['a', 'mine'],
      ['a', 'y'],
    ]);
    expect(library.projects.map(({ name }) => name)).toEqual(['Client', 'Other']);
  });
});

describe('packs', () => {
  const pack = (version, entries, access = 'write') => bundle(entries, { pack: { name: 'Team', version, access } });
  const [a, b] = [
    { name: 'a', body: 'A' },
    { name: 'b', body: 'B' },
  ];

  async function following(...args) {
    const library = new Library();
    await library.import(pack('1', [a, b], ...args));
    return library;
  }

  test('an update changes, withdraws, and relabels the rest', async () => {
    const library = await following();
    const { statuses } = await library.import(pack('2', [a, { name: 'c', body: 'C' }]));
    expect(statuses).toEqual(['withdrawn', 'identical', 'new']);
    expect(library.entries.map(({ name, pack }) => [name, pack.version])).toEqual([
      ['a', '2'],
      ['c', '2'],
    ]);
  });

  test('personal changes survive an update of other fields', async () => {
    const library = await following();
    Object.assign(library.named('a'), { active: false, body: 'Mine' });
    await library.import(pack('2', [{ ...a, description: 'New' }, b]));
    expect(library.names).toEqual(['a', 'b']);
    expect(library.named('a')).toMatchObject({ active: false, body: 'Mine', description: 'New' });
  });

  test('an edited text that the pack changes or withdraws is kept apart', async () => {
    const library = await following();
    for (const stored of library.entries) stored.body = `My ${stored.name}`;
    await library.import(pack('2', [{ ...a, body: 'Theirs' }]));
    expect(library.entries.map(({ name, body, pack }) => [name, body, pack?.name]).sort()).toEqual([
      ['a', 'Theirs', 'Team'],
      ['a-mine', 'My a', undefined],
      ['b-mine', 'My b', undefined],
    ]);
  });

  test('an update never turns always-on on, not even by switching an entry back on', async () => {
    const library = new Library();
    await library.import(pack('1', [a, { ...b, delivery: 'always', active: false }]), { keepAlways: true });
    await library.import(
      pack(
        '2',
        [a, b].map((fields) => ({ ...fields, delivery: 'always' })),
      ),
    );
    expect(library.entries.map(({ delivery }) => delivery)).toEqual(['manifest', 'manifest']);
  });

  test('an unreadable entry is not taken for a withdrawn one', async () => {
    const library = await following();
    expect((await library.import(pack('2', [a, { name: 'b' }]))).statuses).toEqual(['identical']);
  });

  test('a skipped change is offered again, and a deleted entry stays away', async () => {
    const library = await following();
    const next = pack('2', [{ ...a, body: 'New' }, b]);
    await library.import(next, { choose: 'skip' });
    library.entries = [library.named('a')];
    await library.import(next);
    expect(library.entries).toMatchObject([{ name: 'a', body: 'New' }]);
  });

  test('a pack does not take over a personal entry, nor a file a read-only one', async () => {
    const library = new Library({ name: 'a', body: 'Mine' });
    await library.import(pack('1', [{ ...a, id: library.named('a').id }, b], 'read'));
    expect([library.names, library.named('a').pack]).toEqual([['a', 'a-2', 'b'], undefined]);
    expect((await library.import({ 'b.md': 'Other' })).rows[0].actions).toEqual(['add', 'skip']);
  });
});

describe('a change that shows an entry to more chats', () => {
  const id = crypto.randomUUID();
  const file = (fields, more) => ({
    'a.json': JSON.stringify({
      format: 'sigil-bundle',
      version: 1,
      ...more,
      entries: [{ id, name: 'a', body: 'New', ...fields }],
    }),
  });
  const project = (name) => ({ scope: { type: 'project', id: name } });

  test.each([
    [{ onlyOn: ['a.example'] }, { onlyOn: [] }],
    [{ onlyOn: ['a.example'] }, { onlyOn: ['a.example', 'b.example'] }],
    [project('a'), { scope: { type: 'everywhere' } }],
    [project('a'), project('b')],
  ])('from %j to %j is marked, and waits for a tick', async (mine, theirs) => {
    const library = new Library({ id, name: 'a', ...mine });
    expect(await library.import(file(theirs))).toMatchObject({
      steps: [],
      rows: [{ widens: true }],
    });
    await library.import(file(theirs), { choose: 'replace' });
    expect(library.named('a')).toMatchObject(theirs);
  });

  test('still keeps both where only the name is the same', async () => {
    const library = new Library({ name: 'a', onlyOn: ['a.example'] });
    await library.import(file({ onlyOn: [] }));
    expect([library.names, library.named('a').onlyOn]).toEqual([['a', 'a-2'], ['a.example']]);
  });

  test('is not one that only narrows', async () => {
    const library = new Library({ id, name: 'a', onlyOn: ['a.example', 'b.example'] });
    const narrower = { onlyOn: ['https://a.example'], ...project('a') };
    expect((await library.import(file(narrower))).rows[0].widens).toBeUndefined();
    expect(library.named('a')).toMatchObject(narrower);
  });

  test('is ticked where a pack lifts its own limit, and not where it lifts the user’s', async () => {
    const library = new Library();
    const publish = (version, onlyOn) =>
      library.import(file({ onlyOn }, { pack: { name: 'Team', version, access: 'write' } }));
    await publish('1', ['a.example']);
    expect((await publish('2', ['a.example', 'b.example'])).rows[0].widens).toBe(true);
    expect(library.named('a').onlyOn).toEqual(['a.example', 'b.example']);
    library.named('a').onlyOn = ['b.example'];
    await publish('3', []);
    expect(library.named('a').onlyOn).toEqual(['b.example']);
  });
});

test('an Open WebUI skill without tags leaves the user’s tags alone', async () => {
  const library = new Library({ name: 'a', body: 'Text', tags: ['mine'] });
  await library.import(
    JSON.stringify([{ id: 'a', name: 'a', description: 'New', content: 'Text', meta: { tags: [] } }]),
  );
  expect(library.entries).toMatchObject([{ description: 'New', tags: ['mine'] }]);
});
