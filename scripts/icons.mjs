// Renders the toolbar and store icons from public/icon.svg. Run it after changing that file.
import fs from 'node:fs';
import path from 'node:path';
import puppeteer from 'puppeteer';
import { findChromium } from '../test/support/find-browser.mjs';

const PUBLIC = path.resolve(import.meta.dirname, '../public');

const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const browser = await puppeteer.launch({ executablePath: findChromium(), args });
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0">${fs.readFileSync(path.join(PUBLIC, 'icon.svg'), 'utf8')}`);
for (const size of [16, 32, 48, 96, 128]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: path.join(PUBLIC, `icon/${size}.png`), omitBackground: true });
}
await browser.close();
