import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the first truthy result of `probe`. `what` names it in the error. */
export async function until(what, probe, timeout = 20_000) {
  for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(15)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${what}`);
}
