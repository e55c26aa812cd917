import { phraseOf } from '@/lib/i18n/problem';
import { type Jobs, jobs } from './jobs';
import type { JobNews } from './run-job';

const PROGRESS_EVERY = 25;

const tell = (news: JobNews) => postMessage(news);

addEventListener('message', async ({ data }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  try {
    tell({ value: await jobs[data.name](data.input, (done) => done % PROGRESS_EVERY === 0 && tell({ done })) });
  } catch (error) {
    tell({ problem: phraseOf(error) });
  }
});
