import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, for a busy machine. Set TEST_WAIT lower to see failures sooner. */
export const WAIT = Number(process.env.TEST_WAIT ?? 20_000);

/** Resolves to the first truthy result of `probe`. `what` names it in the error. */
export async function until(what, probe, timeout = WAIT) {
  // Each look costs the browser work, so a long wait looks less and less often.
  for (let gap = 10, deadline = Date.now() + timeout; Date.now() < deadline; gap = Math.min(gap * 1.4, 150)) {
    const value = await probe();
    if (value) return value;
    await sleep(gap);
  }
  throw new Error(`Timed out waiting for ${what}`);
}
