// npm run soak -- [--sends 1000 | --kills 100] [--seed 1] [--stint N] [--browsers 1] [--without GUARD] [--habits A,B]
import { parseArgs } from 'node:util';
import { prepare } from './setup/prepare.mjs';
import { main } from './setup/run.mjs';

function readOptions() {
  const names = ['sends', 'kills', 'seed', 'stint', 'browsers', 'without', 'habits'];
  const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) });
  const number = (name, least) => {
    const value = values[name] === undefined ? undefined : Number(values[name]);
    if (value === undefined || (Number.isInteger(value) && value >= least)) return value;
    throw new Error(`--${name} takes a whole number from ${least} up.`);
  };
  const only = number('stint', 0);
  const sends = number('sends', 1) ?? (only === undefined ? 1000 : 25);
  const browsers = number('browsers', 1) ?? 1;
  const { seed = '1', without } = values;
  const habits = values.habits?.split(',').filter((name) => name !== 'none');
  return { sends, only, browsers, kills: number('kills', 1), seed, without, habits };
}

function printTally(title, labels) {
  const tally = new Map();
  for (const label of labels.toSorted()) tally.set(label, (tally.get(label) ?? 0) + 1);
  console.log(`\n${title}`);
  for (const [label, count] of tally) console.log(`${String(count).padStart(6)}  ${label}`);
}

/** A message with each body left out. */
const outline = ({ text }) =>
  text
    .replace(/^(BEGIN (?!SIGIL)\w+ \S+).*?^END \w+ \S+$/gms, '$1')
    .replace(/(?<=^BEGIN SIGIL\n).*?(?=^BEGIN|^END)/ms, '')
    .replaceAll('\n', '⏎');

function printStint(stint) {
  console.log(`Stint ${stint.index}, ${JSON.stringify(stint.options)}: ${stint.faults.length} faults`);
  for (const { words, events, notices } of stint.intents.filter((intent) => intent.notices.length > 0)) {
    console.log(`  held: ${JSON.stringify(words)} after ${events.join(', ')}\n    ${notices[0]}`);
  }
  for (const { kind, intent, arrivals } of stint.faults) {
    console.log(`  ${kind}: ${JSON.stringify(intent.words)} after ${intent.events.join(', ')}`);
    for (const { history } of arrivals)
      console.log(
        `    ${history
          .filter(({ role }) => role === 'user')
          .map(outline)
          .join('\n    ')}`,
      );
  }
  if (process.env.DEBUG)
    for (const { words, events } of stint.intents) console.log(`    ${words.slice(0, 11)} ${events.join(', ')}`);
}

async function runSends(options) {
  const { FAULTS } = await import('../test/soak/judge.mjs');
  const { soakSends } = await import('../test/soak/sends.mjs');
  const { HABITS } = await import('../test/soak/habits.mjs');
  if (options.habits?.some((name) => !Object.hasOwn(HABITS, name)))
    throw new Error(`--habits takes none, or some of ${Object.keys(HABITS).join(',')}.`);
  const [intents, faults] = [[], []];
  const runLane = async (_, lane) => {
    for await (const stint of soakSends({ ...options, lane })) {
      intents.push(...stint.intents);
      faults.push(...stint.faults);
      printStint(stint);
    }
  };
  await Promise.all(Array.from({ length: options.browsers }, runLane));
  const events = intents.flatMap((intent) => [...intent.events, ...intent.notices.map(() => 'held, with a notice')]);
  printTally('What happened', events);
  console.log(`\nOf ${intents.length} sends with seed ${options.seed}`);
  for (const [kind, label] of Object.entries(FAULTS)) {
    console.log(`${String(faults.filter((fault) => fault.kind === kind).length).padStart(6)}  ${label}`);
  }
  return faults.length;
}

async function runKills(options) {
  const { isKillFault, soakKills } = await import('../test/soak/kills.mjs');
  const describe = ({ victim, wasCutShort, kind, verdict }) =>
    `${kind}: ${victim} killed ${wasCutShort ? 'before' : 'after'} the answer, ${verdict}`;
  const results = [];
  for await (const result of soakKills(options)) {
    results.push(result);
    console.log(`Kill ${result.number}, ${describe(result)}`);
  }
  printTally(`Of ${options.kills} kills with seed ${options.seed}`, results.map(describe));
  return results.filter(isKillFault).length;
}

await main(async () => {
  const options = readOptions();
  await prepare(options.without ? [] : ['chrome']);
  const { withoutGuard } = await import('../test/soak/guards.mjs');
  const run = (extension) => (options.kills ? runKills : runSends)({ ...options, extension });
  const faults = await (options.without ? withoutGuard(options.without, run) : run());
  console.log(`\nFaults: ${faults}`);
  process.exitCode = faults === 0 ? 0 : 1;
});
