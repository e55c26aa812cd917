import { defineConfig } from 'vitest/config';

const resolve = { alias: { '@': import.meta.dirname } };

export default defineConfig({
  test: {
    projects: [
      { resolve, test: { name: 'unit', include: ['test/unit/**/*.test.*'], testTimeout: 60_000 } },
      {
        resolve,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.*'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000, interval: 25 } },
        },
      },
    ],
  },
});
