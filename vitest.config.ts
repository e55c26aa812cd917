import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './test/support/sequencer.mjs';
import { WAIT } from './test/support/until.mjs';

const resolve = { alias: { '@': import.meta.dirname } };

export default defineConfig({
  test: {
    // A browser spends much of its time waiting, so it takes three files at once to keep two cores busy.
    maxWorkers: 3,
    sequence: { sequencer: SlowestFirst },
    projects: [
      { resolve, test: { name: 'unit', include: ['test/unit/**/*.test.*'], testTimeout: 60_000 } },
      {
        resolve,
        test: {
          name: 'browser',
          // Each file has a browser of its own. Sharing the process saves loading the driver and bundling the chat anew.
          isolate: false,
          chaiConfig: { truncateThreshold: 300 },
          include: ['test/browser/**/*.test.*'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: WAIT, interval: 75 } },
        },
      },
    ],
  },
});
