import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { figure } from './figures.mjs';
import { firstBlock } from './first-block.mjs';
import { loadSource } from './load-source.mjs';

const atLeast = (floor) => [`≥ ${floor}%`, (value) => value >= floor];

/** `skills.jsonl` has name, description and body, `requests.jsonl` text and skill, and `casual.txt` a message a line. */
function routingData(folder) {
  const lines = (file) => fs.readFileSync(path.join(folder, file), 'utf8').split(/\r?\n/).filter(Boolean);
  const rows = (file) => lines(file).map((line) => JSON.parse(line));
  return {
    skills: rows('skills.jsonl').map(({ name, description, body }) => ({ name, description, body, tags: [] })),
    requests: rows('requests.jsonl'),
    casual: lines('casual.txt'),
  };
}

/** Split by skill, so that no skill of the one half had a say in the settings that the other is measured with. */
const isHeldOut = ({ skill }) => createHash('sha256').update(skill).digest()[0] % 2 === 1;

/** What "hi" carries with 150 skills, taken at even steps through the pool. */
function casualRow(source, skills) {
  const step = Math.max(1, Math.floor(skills.length / 150));
  const some = skills.filter((_, at) => at % step === 0).slice(0, 150);
  const [fitted, full] = ['fitted', 'full'].map((manifest) => firstBlock(source, some, { manifest, words: 'hi' }).text);
  const isEachNamed = some.every(({ name }) => fitted.includes(name));
  return figure(
    `"hi" with ${some.length} skills, against every description`,
    'characters',
    fitted.length,
    full.length,
    ['each named, ≤ 0.2×', (value, base) => isEachNamed && value <= base / 5],
  );
}

export async function ranking({ routing }) {
  if (!routing) return [{ what: 'Ranking', sigil: 'needs --routing FOLDER' }];
  const source = await loadSource();
  const { profileOf, rank, clearMatches } = source;
  const { skills, requests, casual } = routingData(routing);
  const profiles = new Map(skills.map((skill) => [skill, profileOf(skill, skill.body)]));
  const matchesOf = (text) => rank(text, skills, (skill) => profiles.get(skill));
  const results = requests.map((request) => {
    const matches = matchesOf(request.text);
    const place = matches.findIndex(({ item }) => item.name === request.skill) + 1 || Number.POSITIVE_INFINITY;
    return { ...request, place, isSuggested: clearMatches(matches).some(({ name }) => name === request.skill) };
  });
  const measures = [
    ['first', ({ place }) => place === 1, 67],
    ['in the first 5', ({ place }) => place <= 5, 90],
    ['in the first 12', ({ place }) => place <= 12, 96],
    ['suggested', ({ isSuggested }) => isSuggested, 80],
  ];
  const rowsFor = (label, some) =>
    measures.map(([what, holds, floor]) =>
      figure(
        `The right skill of ${skills.length} ${what}, ${some.length} ${label}`,
        '%',
        (100 * some.filter(holds).length) / some.length,
        undefined,
        atLeast(floor),
      ),
    );
  const bothered = casual.filter((text) => clearMatches(matchesOf(text)).length > 0).length;
  return [
    casualRow(source, skills),
    ...rowsFor('requests', results),
    ...rowsFor('held-out requests', results.filter(isHeldOut)),
    figure(`Casual messages with a suggestion, of ${casual.length}`, 'messages', bothered, undefined, [
      '≤ 2',
      (value) => value <= 2,
    ]),
  ];
}
