import fc from 'fast-check';
import { expect, test } from 'vitest';
import { widens } from '@/lib/entries/reach';
import { Library } from './library.mjs';

// Random histories of a folder and of the library that follows it. Every text that is written is unique.

const place = fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f');
const part = fc.constantFrom('body', 'description');
const fileSettings = fc.constantFrom(
  {},
  { delivery: 'always' },
  { delivery: 'mention' },
  { onlyOn: ['a.example'] },
  { onlyOn: ['a.example', 'b.example'] },
  { active: false },
);
const userSettings = fc.constantFrom(
  { scope: { type: 'project', id: 'p' } },
  { onlyOn: ['b.example'] },
  { delivery: 'mention' },
  { active: false },
  { tags: ['mine'] },
);

const event = fc.oneof(
  { weight: 3, arbitrary: fc.record({ does: fc.constant('writeFile'), place, part }) },
  { weight: 2, arbitrary: fc.record({ does: fc.constant('editEntry'), place, part }) },
  { weight: 3, arbitrary: fc.record({ does: fc.constant('refresh') }) },
  fc.record({ does: fc.constant('setInFile'), place, settings: fileSettings }),
  fc.record({ does: fc.constant('setInSigil'), place, settings: userSettings }),
  fc.record({ does: fc.constant('deleteFile'), place }),
  fc.record({ does: fc.constant('moveFile'), place, to: place, renames: fc.boolean() }),
  fc.record({ does: fc.constant('keepBoth') }),
);

class World {
  library = new Library();
  files = new Map();
  /** The last text that the user gave each part of each entry. */
  typed = new Map();
  /** The folder's texts that the library has held. */
  arrived = new Set();
  count = 0;

  get onDisk() {
    return Object.fromEntries(
      [...this.files].map(([folder, { name, description, body, settings }]) => [
        `skills/${folder}/SKILL.md`,
        `---\nname: ${name}\ndescription: ${description}\nsigil: ${JSON.stringify(settings)}\n---\n${body}\n`,
      ]),
    );
  }

  text() {
    return `text ${++this.count}.`;
  }

  writeFile({ place: folder, part: field }) {
    const file = this.files.get(folder) ?? { name: folder, description: this.text(), body: this.text(), settings: {} };
    this.files.set(folder, { ...file, [field]: this.text() });
  }

  setInFile({ place: folder, settings }) {
    if (this.files.has(folder)) this.files.get(folder).settings = settings;
  }

  deleteFile({ place: folder }) {
    this.files.delete(folder);
  }

  moveFile({ place: folder, to, renames }) {
    if (!this.files.has(folder) || this.files.has(to)) return;
    this.files.set(to, { ...this.files.get(folder), ...(renames && { name: to }) });
    this.files.delete(folder);
  }

  editEntry({ place: name, part: field }) {
    if (!this.library.named(name)) return;
    this.library.edit(name, { [field]: this.text() });
    const edited = this.library.named(name);
    this.typed.set(`${edited.id} ${field}`, edited[field]);
  }

  setInSigil({ place: name, settings }) {
    if (this.library.named(name)) this.library.edit(name, settings);
  }

  refresh() {
    return this.library.refresh(this.onDisk);
  }

  keepBoth() {
    return this.library.review(this.onDisk, { choose: ({ status }) => status === 'conflict' && 'add' });
  }

  holds(text) {
    return this.library.entries.some(({ body, description }) => body === text || description === text);
  }
}

/** Plays random histories, and calls `check` after each merge with the entries from before it. */
function afterEachMerge(check) {
  const property = fc.asyncProperty(fc.array(event, { minLength: 5, maxLength: 40, size: 'max' }), async (events) => {
    const world = new World();
    for (const folder of ['a', 'b', 'c']) world.writeFile({ place: folder, part: 'body' });
    for (const { does, ...details } of [{ does: 'keepBoth' }, ...events, { does: 'keepBoth' }]) {
      const before = structuredClone([...world.library.entries, ...world.library.trash]);
      const outcome = await world[does](details);
      if (outcome) await check(world, { ...outcome, does, before });
    }
  });
  return fc.assert(property, { seed: 16, numRuns: Number(process.env.RUNS ?? 30) });
}

test('no text that the user wrote in Sigil leaves the library', () =>
  afterEachMerge((world) => expect([...world.typed.values()].filter((text) => !world.holds(text))).toEqual([])));

test('every text in the folder arrives, unless the user has since written over it or a conflict names it', () =>
  afterEachMerge(async (world, { held, does }) => {
    const { arrived } = world;
    const texts = [...world.files.values()].flatMap(({ body, description }) => [body, description]);
    for (const text of texts) if (world.holds(text)) arrived.add(text);
    const mayWait = does === 'refresh' && (held || world.library.folder.check.conflicts.length > 0);
    if (!mayWait) expect(texts.filter((text) => !arrived.has(text))).toEqual([]);
  }));

test('merging twice changes nothing', () =>
  afterEachMerge(async (world, { does }) => {
    if (does === 'refresh') expect((await world.refresh()).steps.filter(({ source }) => !source)).toEqual([]);
    else expect((await world.keepBoth()).writes).toEqual([]);
  }));

test('no merge widens who sees an entry, or turns always-on on', () =>
  afterEachMerge(({ library }, { before }) => {
    for (const entry of library.entries) {
      const earlier = before.find(({ id }) => id === entry.id);
      expect([!!earlier && widens(earlier, entry), entry.delivery === 'always']).toEqual([false, false]);
    }
  }));

test('no two entries share a name or a file', () =>
  afterEachMerge(({ library: { entries, links } }) => {
    const names = entries.map(({ name, scope }) => `${scope.id} ${name}`);
    const linked = links.flatMap(({ entry }) => entry ?? []);
    expect([new Set(names).size, new Set(linked).size]).toEqual([names.length, linked.length]);
  }));
