import type { Encoding } from '@/lib/formats/encodings';
import { type Library, relatedIds } from '@/lib/formats/plan/match';
import { type Reading, reading as readingOf } from '@/lib/formats/reading';
import { Problem } from '@/lib/i18n/problem';
import { ask } from '@/lib/messages/ask';
import { runJob } from '../jobs/run-job';
import { loadEntries } from '../transfer';
import type { Control } from '../use-task';
import { fromAddress, type Input } from './input';

/** What the user adds after a first reading. */
export interface Corrections {
  encodings: Record<string, Encoding>;
  passphrases: string[];
}

/** All that a preview needs. */
export interface Prepared {
  key: string;
  input: Input;
  corrections: Corrections;
  reading: Reading;
  library: Library;
}

/** A followed address may update its own pack, and bring nothing else. */
function onlyPack({ found, packs, failures, projects }: Reading, name: string): Reading {
  const own = packs.filter((pack) => pack.name === name);
  if (own.length === 0 && failures.length === 0) throw new Problem('packNotThere', { name });
  const entries = found.filter(({ inPack, draft }) => inPack && draft.pack?.name === name);
  return readingOf({ found: entries, packs: own, failures, projects });
}

export async function prepare(input: Input, corrections: Corrections, control: Control): Promise<Prepared> {
  const { signal, onProgress } = control;
  const { encodings, passphrases } = corrections;
  const keys = { passphrases, identity: await ask('identity.read', {}) };
  const { length } = input.files;
  const whole = await runJob(
    'read',
    { files: input.files, encodings, keys },
    { signal, onProgress: (done) => onProgress(done, done <= length ? length : undefined) },
  );
  const reading = input.pack === undefined ? whole : onlyPack(whole, input.pack);
  const outline = await ask('sharing.outline', {});
  const { entries } = await loadEntries(relatedIds(reading, outline), control);
  signal.throwIfAborted();
  return { key: crypto.randomUUID(), input, corrections, reading, library: { ...outline, entries } };
}

export async function fromFollowed(name: string, signal: AbortSignal): Promise<Input> {
  const url = (await ask('packs.list', {})).find(({ id }) => id === name)?.follow?.url;
  if (!url) throw new Problem('packNotFollowed', { name });
  return { ...(await fromAddress(url, signal)), label: name, pack: name };
}
