import fs from 'node:fs';
import { findChromium } from '../../test/support/find-browser.mjs';
import { run, tool } from './run.mjs';

function fromDebian() {
  if (process.getuid?.() !== 0 || !fs.existsSync('/etc/debian_version')) return undefined;
  console.log('Installing Chromium with apt-get…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env });
  return findChromium();
}

async function downloadedEarlier() {
  const { default: puppeteer } = await import('puppeteer');
  const file = puppeteer.executablePath();
  return fs.existsSync(file) ? file : undefined;
}

function download() {
  console.log('Downloading Chrome for Testing…');
  tool(['puppeteer', 'browsers', 'install', 'chrome'], { stdio: ['ignore', 'inherit', 'ignore'], timeout: 600_000 });
  return downloadedEarlier();
}

/** Finds or gets a browser, and sets CHROME_PATH for whatever runs next. */
export async function ensureChromium(sources = [findChromium, downloadedEarlier, fromDebian, download]) {
  for (const source of sources) {
    const file = await source();
    if (!file) continue;
    process.env.CHROME_PATH = file;
    return file;
  }
  throw new Error('No browser was found or could be downloaded: install Chrome, Chromium or Edge, or set CHROME_PATH.');
}
