import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

/** A copy of the Chrome build whose manifest the tests of one suite may change. */
export function useBuildCopy() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sigil-'));
  fs.cpSync(path.resolve(import.meta.dirname, '../../.output/chrome-mv3'), folder, { recursive: true });
  afterAll(() => fs.rmSync(folder, { recursive: true }));
  return {
    folder,
    changeManifest(change) {
      const file = path.join(folder, 'manifest.json');
      const manifest = JSON.parse(fs.readFileSync(file, 'utf8'));
      fs.writeFileSync(file, JSON.stringify({ ...manifest, ...change(manifest) }));
    },
  };
}
