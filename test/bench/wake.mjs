import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { launchUser } from '../support/user.mjs';
import { atMost, figure, inTurns } from './figures.mjs';

const EMPTY_WORKER = 'chrome.runtime.onMessage.addListener((_message, _sender, answer) => answer({ value: [] }));';

async function timeWake(user, page) {
  await user.stopWorker();
  return page.evaluate(async () => {
    const start = performance.now();
    await chrome.runtime.sendMessage({ type: 'projects.list', input: {} });
    return performance.now() - start;
  });
}

/** The baseline is the same build with a worker that only answers. */
export async function wake({ runs }) {
  const extension = fs.mkdtempSync(path.join(os.tmpdir(), 'sigil-'));
  fs.cpSync('.output/chrome-mv3', extension, { recursive: true });
  fs.writeFileSync(path.join(extension, 'background.js'), EMPTY_WORKER);
  const users = await Promise.all([launchUser(), launchUser({ extension })]);
  try {
    const pages = await Promise.all(users.map((user) => user.extensionPage()));
    const [sigil, empty] = await inTurns(runs * 2 + 1, ...users.map((user, at) => () => timeWake(user, pages[at])));
    return [figure('A stopped worker’s first answer, against an empty worker', 'ms', sigil, empty, atMost(3))];
  } finally {
    await Promise.all(users.map((user) => user.close()));
    fs.rmSync(extension, { recursive: true });
  }
}
