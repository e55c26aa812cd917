import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, for a busy machine. Set TEST_WAIT lower to see failures sooner. */
export const WAIT = Number(process.env.TEST_WAIT ?? 20_000);

/** Resolves to the first truthy result of `probe`. `what` names it in the error. */
export async function until(what, probe, timeout = WAIT) {
  for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(15)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${what}`);
}
