import { PROSE } from './prose.mjs';

const WORDS = 'review release schema meeting style security report commit design deploy query support'.split(' ');
/** Characters in real SKILL.md files, as the median and the 95th percentile. */
const SIZES = { body: [4822, 19_037], description: [196, 671] };

/** A seeded stand-in for `Math.random`. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const pick = (random, items) => items[Math.floor(random() * items.length)];

function sizeOf(random, [median, p95]) {
  const normal = Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  return Math.round(median * (p95 / median) ** (normal / 1.645));
}

function repeatTo(length, next) {
  let text = '';
  while (text.length < length) text += next();
  return text.slice(0, length).trim();
}

export const proseOf = (random, kind, length) =>
  repeatTo(
    length,
    () => pick(random, PROSE[kind]) + (kind === 'code' || random() < 0.3 ? '\n' : kind === 'chinese' ? '' : ' '),
  );

export function markdownOf(random, length) {
  const sentence = () => pick(random, PROSE.english);
  const parts = [
    () => `## ${pick(random, WORDS)} ${pick(random, WORDS)}`,
    () => `${sentence()} ${sentence()}`,
    () => `- **${pick(random, WORDS)}**: ${sentence()}\n- ${sentence()}`,
    () => `\`\`\`\n${pick(random, PROSE.code)}\n\`\`\``,
  ];
  return repeatTo(length, () => `${pick(random, parts)()}\n\n`);
}

/** Entries with the sizes of real skills. `bodyLength` fixes the bodies' size, where they play no part. */
export function skills(count, bodyLength) {
  const random = seeded(20_261);
  return Array.from({ length: count }, (_, index) => ({
    name: `${pick(random, WORDS)}-${pick(random, WORDS)}-${index}`,
    description: proseOf(random, 'english', sizeOf(random, SIZES.description)).replaceAll('\n', ' '),
    body: markdownOf(random, bodyLength ?? sizeOf(random, SIZES.body)),
  }));
}

/** 100 KB in 2,000 lines. */
export function longBody() {
  const random = seeded(7);
  return Array.from({ length: 2000 }, () =>
    pick(random, PROSE.english).padEnd(49, '.').slice(0, 49).replace(/ $/, '.'),
  ).join('\n');
}

export async function seedInBatches(user, entries) {
  for (let from = 0; from < entries.length; from += 1000) await user.seed(entries.slice(from, from + 1000));
}
