// Makes what the stores take, and checks it as they do.
import path from 'node:path';
import { ensurePackages } from './setup/packages.mjs';
import { main, ROOT, run } from './setup/run.mjs';

function install(cwd) {
  const isInstalled = run('npm', ['ci', '--include=dev'], { cwd, quiet: true, shell: process.platform === 'win32' });
  if (!isInstalled) throw new Error('The packages of the source archive could not be installed.');
}

await main(async () => {
  ensurePackages();
  const { makePackages, passesLint, rebuildDifferences } = await import('./release/packages.mjs');
  console.log('Building the packages…');
  const packages = makePackages();
  if (!passesLint()) throw new Error('web-ext lint found an error in the Firefox package.');
  console.log('Installing and building the source archive in an empty folder…');
  const different = await rebuildDifferences(packages, install);
  if (different.length > 0) throw new Error(`The source archive builds other files:\n${different.join('\n')}`);
  console.log('It builds the same files, byte for byte.\n');
  for (const archive of Object.values(packages)) console.log(path.relative(ROOT, archive));
});
