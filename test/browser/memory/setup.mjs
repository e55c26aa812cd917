import { afterEach } from 'vitest';
import { emptyLibrary, managerOn } from '../../support/manager-page.mjs';
import { overlayOf } from '../../support/shadow.mjs';
import { until } from '../../support/until.mjs';
import { usePage } from '../page/setup.mjs';

export const PLAN =
  '## Overview\n\nAdd `export_csv` to **reports**.\n\n## Steps\n\n1. Write it.\n   - Quote commas.\n2. Ship it.\n\n```\nnpm test\n\nnpm run zip\n```\n\n## Tests\n\n| Case | Rows |\n| --- | --- |\n| empty | 0 |';

/** A document as a model marks it. */
export const marked = (mark, text) => `BEGIN ${mark}\n\n${text}\n\nEND ${mark}`;

/** One browser for a test file. Each test starts with no entry, no enabled site and no tab. */
export function useMemory(launch) {
  const world = usePage([], launch);
  const pageAt = (what, isWanted) =>
    until(what, async () => (await world.user.browser.pages()).find((page) => isWanted(page.url(), page)));
  const seen = new WeakSet();

  afterEach(async () => {
    const { user } = world;
    await emptyLibrary(user);
    for (const { id } of await user.ask('memory.chats')) await user.ask('memory.forget', { id });
    for (const { origin } of await user.ask('sites.list')) await user.ask('sites.disable', { origin });
    for (const page of await user.browser.pages()) if (/options\.html|^http/.test(page.url())) await page.close();
  });

  const { tabOn } = world;
  world.tabOn = async (...args) => {
    const tab = await tabOn(...args);
    seen.add(tab.page);
    return tab;
  };

  /** The manager page that the extension opened at `route`. */
  world.opened = async (route) => managerOn(await pageAt(route, (url) => url.includes(`#/${route}`)));
  world.manager = async (route) => managerOn(await world.user.manager(route));

  /** The next tab that the extension opened on `chat`, to be used like `model`, a tab of the test's own. */
  world.tabOpenedOn = async (chat, model) => {
    const page = await pageAt('a new chat', (url, one) => url.startsWith(`${chat.origin}/`) && !seen.has(one));
    seen.add(page);
    const tab = new model.constructor(page, chat);
    await tab.ready();
    return Object.assign(tab, { overlay: overlayOf(page) });
  };

  /** A project that every chat on `chat` belongs to. */
  world.project = async (name, chat) => {
    const urlPrefixes = chat ? [`${chat.origin}/`] : [];
    await world.user.ask('projects.save', { project: { id: name, name, urlPrefixes } });
    return { type: 'project', id: name };
  };
  return world;
}

export const hostOf = (chat) => new URL(chat.origin).host;

/** Types a command that sends nothing, and waits for it to leave the composer. */
export async function runCommand(tab, text) {
  await tab.type(text);
  await tab.press('Enter');
  await until('an empty draft', async () => (await tab.draft()).trim() === '');
}

export async function makePlan(tab) {
  tab.chat.script(marked('PLAN', PLAN));
  const message = await tab.send('$plan CSV export');
  await tab.overlay.find('.notice', 'plan.md');
  return message;
}

/** Sends the draft that Sigil has filled in. */
export async function sendFilled(tab, words) {
  await until(`“${words}” in the draft`, async () => (await tab.draft()).includes(words));
  await tab.page.bringToFront();
  await tab.focus();
  return tab.send();
}
