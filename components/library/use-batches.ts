import { useRef, useState } from 'preact/hooks';
import { whileChanging } from './use-library';

const BATCH = 400;

export interface Batches {
  /** Resolves to the ids that were done, which is fewer than all after a cancel. */
  run: (ids: string[], work: (ids: string[]) => Promise<unknown>) => Promise<string[]>;
  progress?: { done: number; total: number; onCancel: () => void };
}

/** Work on many entries, in whole batches, so that it can show progress and stop between them. */
export function useBatches(): Batches {
  const [progress, setProgress] = useState<Batches['progress']>();
  const cancelled = useRef(false);
  const onCancel = () => {
    cancelled.current = true;
  };
  const run: Batches['run'] = (ids, work) =>
    whileChanging(async () => {
      cancelled.current = false;
      let done = 0;
      for (; done < ids.length && !cancelled.current; done += BATCH) {
        if (ids.length > BATCH) setProgress({ done, total: ids.length, onCancel });
        await work(ids.slice(done, done + BATCH));
      }
      return ids.slice(0, done);
    }).finally(() => setProgress(undefined));
  return { run, progress };
}
