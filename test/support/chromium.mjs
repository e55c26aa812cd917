import puppeteer from 'puppeteer';
import { findChromium } from './find-browser.mjs';
import { until } from './until.mjs';

/** Nobody sees a headless browser's own toolbar, and drawing it takes a quarter of a test's time. */
const UNSEEN_ARGS = [
  '--disable-gpu',
  '--force-prefers-reduced-motion',
  '--animation-duration-scale=0',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess',
];

/** A test's pages close before this tier of the compiler pays off. The bench keeps it. */
const TEST_ARGS = process.env.VITEST ? ['--js-flags=--no-maglev'] : [];

function offlineArgs(hosts) {
  const mapped = Object.entries(hosts).map(([host, port]) => `MAP ${host} 127.0.0.1:${port}`);
  const rules = [...mapped, 'MAP * ~NOTFOUND', 'EXCLUDE 127.0.0.1', 'EXCLUDE localhost'];
  return ['--no-proxy-server', '--disable-quic', `--host-resolver-rules=${rules.join(', ')}`];
}

/** Evaluates with the APIs of the browser's page of extensions. That page takes seconds to load, and a file of it none. */
function settingsOf(browser) {
  let page;
  return async (action, ...args) => {
    if (!page || page.isClosed()) {
      page = await browser.newPage({ background: true });
      await page.goto('chrome://extensions/strings.m.js');
    }
    return page.evaluate(action, ...args);
  };
}

/** Google's own Chrome ignores --load-extension. The debugger can install there, but grants then end with the run. */
async function install(browser, extension, inSettings) {
  const loaded = await inSettings(() => chrome.developerPrivate.getExtensionsInfo());
  const id = loaded.find(({ location }) => location === 'UNPACKED')?.id;
  return { id: id ?? (await browser.installExtension(extension)), keepsGrants: Boolean(id) };
}

/** Starts Chromium with the extension, and returns the steps that differ between browsers. */
export async function launchChromium({ extension, language, colorScheme, hosts, online, args, common }) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chrome, Chromium or Edge was found. Install one, or set CHROME_PATH.');
  const browser = await puppeteer.launch({
    ...common,
    executablePath,
    pipe: true,
    // Nothing listens to these, and reporting them slows every page.
    networkEnabled: false,
    issuesEnabled: false,
    enableExtensions: true,
    args: [
      '--disable-component-update',
      `--load-extension=${extension}`,
      ...(common.headless ? UNSEEN_ARGS : []),
      ...TEST_ARGS,
      ...(language ? [`--lang=${language}`, `--accept-lang=${language}`] : []),
      ...(colorScheme ? [`--blink-settings=preferredColorScheme=${colorScheme === 'dark' ? 0 : 1}`] : []),
      ...(online ? [] : offlineArgs(hosts)),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
  });
  const inSettings = settingsOf(browser);
  const { id, keepsGrants } = await install(browser, extension, inSettings).catch(async (error) => {
    await browser.close();
    throw error;
  });
  const base = `chrome-extension://${id}`;
  const workerTarget = () =>
    browser.targets().find((target) => target.type() === 'service_worker' && target.url().startsWith(base));

  return {
    browser,
    base,
    keepsGrants,
    visit: (page, url) => page.goto(url),

    /** Stands in for the click on the browser's own prompt: the extension's next request succeeds silently. */
    async allow(patterns) {
      for (const pattern of patterns)
        await inSettings((...grant) => chrome.developerPrivate.addHostPermission(...grant), id, pattern);
    },

    request: (page, pattern) => page.evaluate((origins) => chrome.permissions.request({ origins }), [pattern]),

    async popup(page) {
      const before = new Set(browser.targets());
      await page.evaluate(() => chrome.action.openPopup());
      const target = await browser.waitForTarget((one) => !before.has(one) && one.url().includes('/popup.html'));
      return target.asPage();
    },

    async stopWorker() {
      const target = workerTarget();
      if (!target) return;
      await (await target.worker()).close();
      await until('the worker to stop', () => workerTarget() !== target);
    },

    worker: async () => (await until('the worker', workerTarget)).worker(),
  };
}
