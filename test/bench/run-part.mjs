import { PARTS } from './parts.mjs';

// Prints the rows of one part as they come. `scripts/bench.mjs` starts this once for each.
const [part, options] = process.argv.slice(2);
// A baseline can take many seconds, and a wait must outlast it.
process.env.TEST_WAIT ??= '120000';
const { [part]: measure } = await import(`./${PARTS[part]}.mjs`);

function show({ what, sigil, baseline, ratio, target, met }) {
  const verdict = met === undefined ? '' : met ? 'yes' : '**no**';
  console.log(`| ${[what, sigil, baseline, ratio, target, verdict].join(' | ')} |`);
  if (met === false) process.exitCode = 1;
}

try {
  for (const row of (await measure({ ...JSON.parse(options), show })) ?? []) show(row);
} catch (error) {
  console.error(error);
  show({ what: `The part \`${part}\``, sigil: 'failed', met: false });
}
// A part that failed may have left a server listening.
process.exit();
