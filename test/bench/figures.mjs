export function median(values) {
  const sorted = [values].flat().sort((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });

/** The median, with the smallest and largest value where there are several. */
export function shown(values, unit) {
  const all = [values].flat();
  const spread = all.length > 1 ? ` (${rounded(Math.min(...all))}–${rounded(Math.max(...all))})` : '';
  return `${rounded(median(all))} ${unit}${spread}`;
}

/** A row of the table. `target` is its wording and a test of the two medians; with no test the row only reports. */
export function figure(what, unit, values, baseline, [target, holds] = ['report']) {
  const [value, base] = [median(values), baseline === undefined ? undefined : median(baseline)];
  return {
    what,
    sigil: shown(values, unit),
    baseline: base === undefined ? '' : shown(baseline, unit),
    ratio: base ? `${rounded(value / base)}×` : '',
    target,
    met: holds?.(value, base),
  };
}

export const atMost = (times) => [`≤ ${times}×`, (value, base) => value <= times * base];

/** Takes the measures in turns, so that a change in the machine's load hits all alike. The first round only warms up. */
export async function inTurns(runs, ...measures) {
  const results = measures.map(() => []);
  for (let run = 0; run <= runs; run++) {
    for (const [index, measure] of measures.entries()) {
      const value = await measure();
      if (run > 0) results[index].push(value);
    }
  }
  return results;
}

/** Milliseconds that the page's main thread works during `action`. Time spent waiting for the CPU does not count. */
export async function threadTime(page, action) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await read();
  await action();
  const after = await read();
  await session.detach();
  return (after - before) * 1000;
}
