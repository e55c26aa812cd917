import fs from 'node:fs';
import path from 'node:path';
import puppeteer from 'puppeteer';
import { findFirefox } from './find-browser.mjs';
import { until } from './until.mjs';

const UUID = '5191a000-0000-4000-8000-000000000001';

/** No name resolves but localhost and the mapped hosts, which must share one port. */
function offlinePrefs(hosts) {
  const [port] = Object.values(hosts);
  return {
    'network.proxy.type': 0,
    'network.trr.mode': 5,
    'network.dns.disabled': true,
    'network.dns.localDomains': Object.keys(hosts).join(','),
    ...(port && { 'network.socket.forcePort': `443=${port}` }),
  };
}

/** Starts Firefox with the extension, and returns the steps that differ between browsers. */
export async function launchFirefox({ extension, language, colorScheme, hosts, args, common }) {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('No Firefox was found. Install it, or set FIREFOX_PATH.');
  const manifest = JSON.parse(fs.readFileSync(path.join(extension, 'manifest.json'), 'utf8'));
  const { downloadBehavior, ...options } = common;
  const browser = await puppeteer.launch({
    ...options,
    browser: 'firefox',
    executablePath,
    // Without this flag Firefox refuses to drive the extension's own pages.
    args: ['--remote-allow-system-access', ...args],
    extraPrefsFirefox: {
      ...offlinePrefs(hosts),
      'extensions.webextensions.uuids': JSON.stringify({ [manifest.browser_specific_settings.gecko.id]: UUID }),
      'extensions.webextOptionalPermissionPrompts': false,
      // A spare process after each tab, and the toolbar's animations, only take time from a test.
      'dom.ipc.processPrelaunch.enabled': false,
      'ui.prefersReducedMotion': 1,
      'devtools.jsonview.enabled': false,
      'browser.download.folderList': 2,
      'browser.download.dir': downloadBehavior.downloadPath,
      'browser.download.alwaysOpenPanel': false,
      'intl.locale.requested': language,
      'intl.accept_languages': language,
      'layout.css.prefers-color-scheme.content-override': colorScheme === 'dark' ? 0 : 1,
    },
  });
  await browser.installExtension(extension).catch(async (error) => {
    await browser.close();
    throw error;
  });
  const base = `moz-extension://${UUID}`;

  async function visit(page, url) {
    if (!url.startsWith(base)) return page.goto(url);
    // Firefox reports no load event for an extension page, so `goto` would never settle.
    page.goto(url).catch(() => {});
    const isLoaded = (start) => location.href.startsWith(start) && document.readyState === 'complete';
    await until(url, () => page.evaluate(isLoaded, url.split('#')[0]).catch(() => false));
  }

  return {
    browser,
    base,
    visit,
    allow: async () => {},

    /** Firefox grants only during a real click. */
    async request(page, pattern) {
      await page.bringToFront();
      await page.evaluate(
        (origins) => {
          window.granted = new Promise((resolve) => {
            addEventListener('click', () => resolve(browser.permissions.request({ origins })), { once: true });
          });
        },
        [pattern],
      );
      await page.mouse.click(5, 5);
      return page.evaluate(() => window.granted);
    },

    /** WebDriver cannot enter the toolbar's panel, so the popup's page loads in a tab behind the one in front. */
    async popup(page) {
      const url = `${base}/popup.html`;
      const before = new Set(await browser.pages());
      await page.evaluate((address) => browser.tabs.create({ url: address, active: false }), url);
      const popup = await until('the popup', async () => (await browser.pages()).find((one) => !before.has(one)));
      const hasDrawn = () => document.querySelector('main')?.innerText;
      await until('the popup to draw', () => popup.evaluate(hasDrawn).catch(() => false));
      await popup.bringToFront();
      return popup;
    },
  };
}
