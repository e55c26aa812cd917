import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchUser } from '../support/user.mjs';
import { diceFor } from './dice.mjs';
import { anImport, migrations, saves } from './kill-jobs.mjs';
import { killWorker } from './kill-worker.mjs';

const JOBS = { saves, import: anImport, migrations };

const VICTIMS = {
  // A job that runs under the debugger ends only when that lets go of the worker too.
  worker: (user, job) => (job.isDebugged ? user.stopWorker() : killWorker(user)),

  /** Every process of the browser at once, with no chance to flush or clean up. They share a process group. */
  async browser(user) {
    const child = user.browser.process();
    const exited = once(child, 'exit');
    process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    await exited;
    await user.restart();
  },
};

export const isKillFault = ({ verdict }) => verdict !== 'whole' && verdict !== 'absent';

async function durationOf(job) {
  const start = performance.now();
  await job.run();
  return performance.now() - start;
}

/** Kills the worker or the browser at a random moment of each job, on one profile. Yields what each kill left. */
export async function* soakKills({ kills, seed, extension }) {
  const dice = diceFor(seed);
  const user = await launchUser(extension && { extension });
  try {
    const durations = {};
    for (const [kind, create] of Object.entries(JOBS)) durations[kind] = await durationOf(await create(user, kind));
    await user.stopWorker();
    const inspected = [];
    for (let number = 0; number < kills; number++) {
      const [kind, victim] = [Object.keys(JOBS)[number % 3], Object.keys(VICTIMS)[number % 2]];
      const job = await JOBS[kind](user, `${kind}-${number}`);
      const ending = durationOf(job).then(
        (duration) => {
          durations[kind] = duration;
        },
        (error) => error,
      );
      await Promise.race([sleep(dice.fraction() * durations[kind]), ending]);
      await VICTIMS[victim](user, job);
      const error = await ending;
      // A kill leaves a call unanswered. A refusal is something else.
      const verdict = error?.problem ? error.message : await job.inspect();
      inspected.push({ job, result: { number, kind, victim, wasCutShort: Boolean(error), verdict } });
      yield inspected.at(-1).result;
    }
    // A later kill must not undo earlier work either.
    for (const { job, result } of inspected) {
      if (!isKillFault(result) && (await job.inspect()) !== result.verdict)
        yield { ...result, verdict: 'changed later' };
    }
  } finally {
    await user.close();
  }
}
