import { afterAll, beforeAll, describe } from 'vitest';
import { startChat } from '../fixtures/chat/server.mjs';
import { FIXTURES } from '../fixtures/sites.mjs';
import { findFirefox } from '../support/find-browser.mjs';
import { launchUser } from '../support/user.mjs';
import { testContract } from './suites/contract.mjs';
import { EDITOR_ENTRIES, testEditors } from './suites/editors.mjs';
import { startSiteRig } from './suites/site-rig.mjs';

/** Its writes must fall back, and how they do depends on the browser. */
const SITES = ['claude'];

describe.skipIf(!findFirefox())('editors in Firefox', () => {
  let chat;
  let user;

  beforeAll(async () => {
    chat = await startChat();
    user = await launchUser({ browser: 'firefox' });
    await user.seed(EDITOR_ENTRIES);
    await user.enableSite(chat.url);
  });
  afterAll(() => Promise.all([user?.close(), chat?.close()]));

  testEditors(() => ({ user, chat }));
});

describe.skipIf(!findFirefox())('sites in Firefox', () => {
  let rig;

  beforeAll(async () => {
    rig = await startSiteRig('firefox');
  });
  afterAll(() => rig?.close());

  for (const fixture of FIXTURES) if (SITES.includes(fixture.name)) testContract(() => rig, fixture);
});
