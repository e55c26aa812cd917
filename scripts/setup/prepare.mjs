import { ensureChromium } from './browser.mjs';
import { ensurePackages } from './packages.mjs';
import { tool } from './run.mjs';

/**
 * Takes a fresh clone to a build for each of `targets` and a browser to run it in. Nothing under `setup/` imports a
 * package at load, so a script can call this first and import the rest afterwards.
 */
export async function prepare(targets = ['chrome']) {
  ensurePackages();
  await ensureChromium();
  for (const target of targets) {
    console.log(`Building for ${target}…`);
    if (!tool(['wxt', 'build', '-b', target], { quiet: true })) throw new Error(`The build for ${target} failed.`);
  }
}
