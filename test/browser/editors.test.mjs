import { afterAll, beforeAll } from 'vitest';
import { startChat } from '../fixtures/chat/server.mjs';
import { launchUser } from '../support/user.mjs';
import { EDITOR_ENTRIES, testEditors } from './suites/editors.mjs';

let chat;
let user;

beforeAll(async () => {
  chat = await startChat();
  user = await launchUser();
  await user.seed(EDITOR_ENTRIES);
  await user.enableSite(chat.url);
});
afterAll(() => Promise.all([user?.close(), chat?.close()]));

testEditors(() => ({ user, chat }));
