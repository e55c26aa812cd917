import os from 'node:os';
import { parseArgs } from 'node:util';
import { prepare } from './setup/prepare.mjs';

const PARTS = {
  send: 'send',
  firefox: 'send',
  guarded: 'send',
  asleep: 'send',
  wake: 'wake',
  typing: 'page',
  pasted: 'page',
  loading: 'page',
  opening: 'page',
  size: 'library-size',
  streaming: 'page',
  idle: 'page',
  bulk: 'bulk',
  backup: 'backup',
  counting: 'bulk',
  sources: 'sources',
  indexing: 'bulk',
  files: 'files',
  restoring: 'sources',
  heap: 'heap',
  scripts: 'budgets',
  tokens: 'tokens',
  ranking: 'ranking',
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    skills: { type: 'string' },
    routing: { type: 'string' },
    editor: { type: 'string' },
  },
});
const runs = Number(values.runs);
if (!(Number.isInteger(runs) && runs > 0) || positionals.some((part) => !(part in PARTS))) {
  console.error(
    `Usage: npm run bench -- [--runs N] [--skills FOLDER] [--routing FOLDER] [--editor NAME] [${Object.keys(PARTS).join(' ')}]`,
  );
  process.exit(2);
}
const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);

// A baseline can take many seconds, and a wait must outlast it.
process.env.TEST_WAIT ??= '120000';
await prepare(parts.includes('firefox') ? ['chrome', 'firefox'] : ['chrome']);
console.log(
  `\n${os.availableParallelism()} × ${os.cpus()[0].model}, ${os.type()}. Medians, with the range in brackets.\n`,
);
console.log('| What | Sigil | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|');
function show({ what, sigil, baseline, ratio, target, met }) {
  const verdict = met === undefined ? '' : met ? 'yes' : '**no**';
  console.log(`| ${[what, sigil, baseline, ratio, target, verdict].join(' | ')} |`);
  if (met === false) process.exitCode = 1;
}

for (const part of parts) {
  const { [part]: measure } = await import(`../test/bench/${PARTS[part]}.mjs`);
  for (const row of await measure({ ...values, runs, show })) show(row);
}
