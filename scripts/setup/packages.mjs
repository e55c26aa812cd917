import fs from 'node:fs';
import path from 'node:path';
import { npm, ROOT } from './run.mjs';

function manifestIn(folder) {
  const file = path.join(folder, 'package.json');
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
}

/** The packages that are not installed at the exact version that package.json names. */
export function missingPackages(root = ROOT) {
  const { dependencies, devDependencies } = manifestIn(root);
  return Object.entries({ ...dependencies, ...devDependencies })
    .filter(([name, version]) => manifestIn(path.join(root, 'node_modules', name))?.version !== version)
    .map(([name]) => name);
}

export function ensurePackages() {
  if (missingPackages().length === 0) return;
  console.log('Installing packages…');
  if (!npm(['ci', '--include=dev'])) throw new Error('The packages could not be installed: see npm’s message above.');
}
