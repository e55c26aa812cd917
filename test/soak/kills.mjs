import { setTimeout as sleep } from 'node:timers/promises';
import { startChat } from '../fixtures/chat/server.mjs';
import { killBrowser, killWorker } from '../support/kill.mjs';
import { launchUser } from '../support/user.mjs';
import { diceFor } from './dice.mjs';
import { anEdit, ledger } from './kill-chat-jobs.mjs';
import { anImport, aRestore, migrations, saves } from './kill-jobs.mjs';

const JOBS = { saves, import: anImport, migrations, restore: aRestore, ledger, edit: anEdit };

const VICTIMS = {
  // A job that runs under the debugger ends only when that lets go of the worker too.
  worker: (user, job) => (job.isDebugged ? user.stopWorker() : killWorker(user)),
  browser: killBrowser,
};

export const isKillFault = ({ verdict }) => verdict !== 'whole' && verdict !== 'absent';

async function durationOf(job) {
  const start = performance.now();
  await job.run();
  return performance.now() - start;
}

/** The victims alternate, and each round of the jobs begins with the other. */
function turnAt(number) {
  const kinds = Object.keys(JOBS);
  const [round, at] = [Math.floor(number / kinds.length), number % kinds.length];
  return [kinds[at], Object.keys(VICTIMS)[(round + at) % 2]];
}

/** Kills the worker or the browser at a random moment of each job, on one profile. Yields what each kill left. */
export async function* soakKills({ kills, seed, extension }) {
  const dice = diceFor(seed);
  const user = await launchUser(extension && { extension });
  const chat = await startChat();
  try {
    const durations = {};
    for (const [kind, create] of Object.entries(JOBS)) {
      const job = await create(user, kind, chat);
      durations[kind] = await durationOf(job);
      await job.page?.close();
    }
    await user.stopWorker();
    const inspected = [];
    for (let number = 0; number < kills; number++) {
      const [kind, victim] = turnAt(number);
      const job = await JOBS[kind](user, `${kind}-${number}`, chat);
      const ending = durationOf(job).then(
        (duration) => {
          durations[kind] = duration;
        },
        (error) => error,
      );
      await Promise.race([sleep(dice.fraction() * durations[kind]), ending]);
      await VICTIMS[victim](user, job);
      const error = await ending;
      if (victim === 'worker') await job.page?.close();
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
    await Promise.all([user.close(), chat.close()]);
  }
}
