import { describe, expect, test } from 'vitest';
import { exportAs } from '@/lib/formats/export-formats';
import { newSource } from '@/lib/sources/source';
import { bundle, bytesOf } from '../formats/read.mjs';
import { Library, skill, skills } from './library.mjs';

const ACME = { type: 'project', id: 'acme' };
const SIX = { a: 'A', b: 'B', c: 'C', d: 'D', e: 'E', f: 'F' };

async function linked(bodies = { a: 'A', b: 'B' }) {
  const library = new Library();
  await library.review(skills(bodies));
  return library;
}

describe('a second import', () => {
  test('of a rule that was moved to a project changes it there', async () => {
    const library = new Library();
    await library.import({ 'AGENTS.md': 'Use tabs.' }, { keepAlways: true });
    library.edit('agents-md', { scope: ACME, name: 'acme-rules' });
    expect((await library.import({ 'AGENTS.md': 'Use spaces.' })).statuses).toEqual(['changed']);
    expect(library.entries).toMatchObject([
      { name: 'acme-rules', body: 'Use spaces.', scope: ACME, delivery: 'always' },
    ]);
  });

  test('of a rule that no link remembers asks, and makes no twin that every chat would see', async () => {
    const library = new Library({
      name: 'agents-md',
      title: 'AGENTS.md',
      kind: 'rule',
      body: 'Use tabs.',
      scope: ACME,
    });
    expect(await library.import({ 'AGENTS.md': 'Use spaces.' })).toMatchObject({ statuses: ['conflict'], writes: [] });
    await library.import({ 'AGENTS.md': 'Use spaces.' }, { choose: 'replace' });
    expect(library.entries).toMatchObject([{ body: 'Use spaces.', scope: ACME }]);
  });

  test('into another project leaves the first project’s rule alone', async () => {
    const library = new Library();
    await library.import({ 'AGENTS.md': 'Acme' }, { project: 'acme', tag: 'rules' });
    await library.import({ 'AGENTS.md': 'Borealis' }, { project: 'borealis' });
    await library.import({ 'AGENTS.md': 'Acme again' }, { project: 'acme' });
    expect(library.entries.map(({ body, scope, tags }) => [body, scope.id, tags]).sort()).toEqual([
      ['Acme again', 'acme', ['rules']],
      ['Borealis', 'borealis', []],
    ]);
  });

  test('of a folder replaces what was edited, and withdraws what was deleted', async () => {
    const library = new Library();
    await library.import(skills({ a: 'A', b: 'B', c: 'C' }));
    const { rows } = await library.import(skills({ a: 'A', b: 'New' }));
    expect(rows.map(({ status, result }) => `${result.name} ${status}`)).toEqual([
      'c withdrawn',
      'a identical',
      'b changed',
    ]);
    expect(library.bodies).toEqual({ a: 'A', b: 'New' });
  });

  test('of another folder with the same name takes nothing from the first', async () => {
    const library = new Library();
    await library.import(skills({ a: 'A', b: 'B', pdf: 'First' }));
    await library.import(skills({ x: 'X', y: 'Y', pdf: 'Second' }));
    expect(library.bodies).toEqual({ a: 'A', b: 'B', x: 'X', y: 'Y', pdf: 'First', 'pdf-2': 'Second' });
  });

  test('of another SKILL.md is another skill, and of a shorter bundle removes nothing unasked', async () => {
    const library = new Library();
    await library.import({ 'SKILL.md': skill('a') });
    await library.import({ 'SKILL.md': skill('b') });
    await library.import(
      bundle([
        { name: 'c', body: 'C' },
        { name: 'd', body: 'D' },
      ]),
    );
    expect((await library.import(bundle([{ name: 'c', body: 'C' }]))).statuses).toEqual(['withdrawn', 'identical']);
    expect(library.names).toEqual(['a', 'b', 'c', 'd']);
  });

  test('keeps what was unticked or deleted away', async () => {
    const library = new Library();
    const files = skills({ a: 'A', b: 'B', c: 'C' });
    await library.import(files, { choose: ({ result }) => result.name === 'b' && 'skip' });
    library.delete('c');
    await library.import(files);
    expect(library.names).toEqual(['a']);
    await library.import(files, { choose: 'add' });
    expect([library.names, library.trash]).toEqual([['a', 'b', 'c'], []]);
  });

  test.each(['markdown', 'skills', 'open-webui', 'bundle'])(
    'of the library’s own %s export changes nothing',
    async (format) => {
      const library = new Library(
        { name: 'review', description: 'Checks a change', body: 'Read the tests.\n', tags: ['code'], scope: ACME },
        { name: '周报', title: '每周 报告', body: '请总结 {{本周}}。\n\n', template: 'braces', delivery: 'mention' },
        { name: 'planner', kind: 'agent', models: ['Large'], handoffs: [{ label: 'Go', agent: 'review' }] },
      );
      const { parts, extension } = exportAs(format, library.entries, []);
      const { statuses, writes } = await library.import({ [`export.${extension}`]: bytesOf(parts) });
      expect([statuses, writes]).toEqual([['identical', 'identical', 'identical'], []]);
    },
  );
});

describe('a linked folder', () => {
  test.each([
    ['changed there', { a: 'Theirs', b: 'B' }, undefined, 'Theirs', []],
    ['changed here', { a: 'A', b: 'B2' }, 'Mine', 'Mine', []],
    ['changed on both sides', { a: 'Theirs', b: 'B' }, 'Mine', 'Mine', ['a']],
    ['changed alike on both sides', { a: 'Same', b: 'B' }, 'Same\n', 'Same\n', []],
    ['gone', { b: 'B' }, undefined, undefined, []],
    ['gone, and changed here', { b: 'B' }, 'Mine', 'Mine', []],
  ])('%s', async (_what, theirs, mine, body, conflicts) => {
    const library = await linked();
    if (mine) library.edit('a', { body: mine });
    await library.refresh(skills(theirs));
    expect([library.bodies.a, library.folder.check.conflicts]).toEqual([body, conflicts]);
    expect(library.links.find(({ key }) => key === 'a/SKILL.md').gone).toBe(theirs.a ? undefined : true);
  });

  test.each([
    ['replace', { a: 'Theirs' }],
    ['keep', { a: 'Mine' }],
    ['add', { a: 'Theirs', 'a-mine': 'Mine' }],
  ])('a conflict that is settled by “%s” is not raised again', async (choose, bodies) => {
    const library = await linked({ a: 'A' });
    library.edit('a', { body: 'Mine' });
    await library.review(skills({ a: 'Theirs' }), { choose });
    await library.refresh(skills({ a: 'Theirs' }));
    expect([library.bodies, library.folder.check.conflicts]).toEqual([bodies, []]);
  });

  test('writes only the entry whose file changed, and keeps all that the user set', async () => {
    const library = await linked();
    const chosen = { name: 'mine', scope: ACME, delivery: 'always', active: false, onlyOn: ['a.example'], tags: ['t'] };
    library.edit('a', chosen);
    const file = skill('a', 'New', 'tags: [theirs]\ndisable-model-invocation: true\n');
    const { writes } = await library.refresh({ ...skills({ b: 'B' }), 'skills/a/SKILL.md': file });
    expect(writes).toMatchObject([{ put: { ...chosen, body: 'New' } }]);
  });

  test('follows a setting of the file that the user left alone, but never to always-on', async () => {
    const rule = (more) => ({ 'skills/rules/a.mdc': `---\ndescription: A\n${more}\n---\nText` });
    const library = new Library();
    await library.review(rule('alwaysApply: false'));
    await library.refresh(rule('alwaysApply: true'));
    expect(library.named('a').delivery).toBe('manifest');
    await library.refresh(rule('disable-model-invocation: true'));
    expect(library.named('a').delivery).toBe('mention');
  });

  test.each([
    ['moved', 'skills/old/a/SKILL.md', skill('a', 'A'), 'a'],
    ['renamed', 'skills/z/SKILL.md', skill('z', 'A'), 'z'],
    ['moved and edited', 'skills/old/a/SKILL.md', skill('a', 'New'), 'a'],
  ])('a skill that is %s stays the same entry', async (_what, path, text, name) => {
    const library = await linked();
    library.edit('a', { scope: ACME });
    const { id } = library.named('a');
    await library.refresh({ ...skills({ b: 'B' }), [path]: text });
    expect([library.named(name), library.entries.length, library.links.length]).toMatchObject([
      { id, scope: ACME },
      2,
      2,
    ]);
  });

  test('a skill that goes and comes back is as the user had set it', async () => {
    const library = await linked();
    library.edit('a', { scope: ACME });
    const { id } = library.named('a');
    await library.refresh(skills({ b: 'B' }));
    await library.refresh(skills({ a: 'Later', b: 'B' }));
    expect([library.named('a'), library.trash]).toMatchObject([{ id, scope: ACME, body: 'Later' }, []]);
  });

  test('an entry that the user deleted stays away, and one that they took from the trash stays', async () => {
    const library = await linked({ a: 'A', b: 'B', c: 'C' });
    library.delete('a');
    await library.refresh(skills({ a: 'New', c: 'C' }));
    library.apply([{ put: library.trash.at(-1), rev: 0 }]);
    await library.refresh(skills({ a: 'Newer', c: 'C' }));
    expect(library.names).toEqual(['b', 'c']);
  });

  test('a new skill joins the project that all the others are in', async () => {
    const library = await linked();
    for (const name of ['a', 'b']) library.edit(name, { scope: ACME });
    await library.refresh(skills({ a: 'A', b: 'B', c: 'C' }));
    expect(library.named('c').scope).toEqual(ACME);
  });

  test.each([
    [SIX, { a: 'New', b: 'B' }, 'sourceLosesMost'],
    [{ a: 'A' }, {}, 'sourceEmptied'],
  ])('losing most of it changes nothing until the user says so', async (before, after, problem) => {
    const library = await linked(before);
    expect(await library.refresh(skills(after))).toMatchObject({ held: problem, steps: [] });
    await library.review(skills(after), { choose: 'remove' });
    expect(library.bodies).toEqual(after);
  });

  test.each([
    [SIX, { a: 'A', b: 'B', c: 'C' }],
    [{ a: 'A', b: 'B', c: 'C', d: 'D' }, { a: 'A' }],
  ])('losing half of it, or most of four, needs no approval', async (before, after) => {
    const library = await linked(before);
    await library.refresh(skills(after));
    expect(library.bodies).toEqual(after);
  });

  test('removals that the user put off are never made by a later refresh, which goes on without them', async () => {
    const library = await linked(SIX);
    await library.review(skills({ a: 'A', x: 'X', y: 'Y', z: 'Z' }));
    expect((await library.refresh(skills({ a: 'New', x: 'X', y: 'Y', z: 'Z' }))).held).toBeUndefined();
    expect([library.entries.length, library.bodies.a, library.folder.check.waiting]).toEqual([9, 'New', true]);
  });

  test.each([
    ['conflict markers', skill('a', '<<<<<<< HEAD\nOurs\n=======\nTheirs\n>>>>>>> topic')],
    ['front matter that never closes', '---\nname: a\ndescription: About a\nNew text'],
    ['no text', ''],
    ['binary contents', Buffer.from([0, 1, 2, 3, 0, 0, 255, 0, 4])],
  ])('a file with %s is named, and its last good text stays', async (_what, contents) => {
    const library = await linked();
    await library.refresh({ ...skills({ b: 'New' }), 'skills/a/SKILL.md': contents });
    expect(library.bodies).toEqual({ a: 'A', b: 'New' });
    expect(library.folder.check.failures).toMatchObject([{ source: 'skills/a/SKILL.md' }]);
    await library.refresh(skills({ a: 'Mended', b: 'New' }));
    expect([library.bodies.a, library.folder.check.failures]).toEqual(['Mended', []]);
  });

  test('adopts what was imported from it, with no twin', async () => {
    const library = new Library({ name: 'old', description: 'About old', body: 'Old', scope: ACME });
    await library.import(skills({ a: 'A', b: 'B' }));
    library.edit('b', { body: 'Mine' });
    await library.review(skills({ a: 'New', b: 'B', old: 'Old' }));
    await library.refresh(skills({ a: 'New', b: 'B', old: 'Newer' }));
    expect(library.bodies).toEqual({ a: 'New', b: 'Mine', old: 'Newer' });
    expect([library.named('old').scope, library.sources.map(({ type }) => type)]).toEqual([ACME, ['folder']]);
  });

  test('never writes over an entry that only has a new file’s name', async () => {
    const library = await linked();
    library.entries.push(...new Library({ name: 'c', body: 'Mine' }).entries);
    await library.refresh(skills({ a: 'A', b: 'B', c: 'Theirs' }));
    expect([library.bodies, library.folder.check.conflicts]).toEqual([{ a: 'A', b: 'B', c: 'Mine' }, ['c']]);
  });

  test('one skill in two tools’ folders is one entry, whichever copy is edited first or deleted', async () => {
    const both = (first, second) => ({
      ...skills({ a: first }, 'skills/.agents'),
      ...skills({ a: second }, 'skills/.claude'),
    });
    const library = new Library();
    await library.review(both('A', 'A'));
    const { id } = library.named('a');
    await library.refresh(both('New', 'A'));
    expect(library.bodies).toEqual({ a: 'New' });
    await library.refresh(both('New', 'New'));
    await library.refresh(skills({ a: 'New' }, 'skills/.claude'));
    await library.refresh(skills({ a: 'Newer' }, 'skills/.claude'));
    expect(library.entries).toMatchObject([{ id, body: 'Newer' }]);
  });

  test('keeps its entries when a copy of them is imported, or another source has them too', async () => {
    const library = await linked();
    await library.import(skills({ a: 'A' }, 'download'));
    await library.import(skills({ b: 'B' }, 'repo'), {
      from: newSource({ id: 'repo', type: 'address', name: 'o/repo' }),
    });
    await library.refresh(skills({ a: 'New', b: 'New too' }));
    expect(library.bodies).toEqual({ a: 'New', b: 'New too' });
  });

  test('leaves a pack that lies in it to a preview', async () => {
    const library = await linked();
    const pack = bundle([{ name: 'team', body: 'T' }], { pack: { name: 'Team', version: '1', access: 'read' } });
    await library.refresh({ ...skills({ a: 'A', b: 'B' }), 'skills/team.json': pack });
    expect(library.names).toEqual(['a', 'b']);
  });
});
