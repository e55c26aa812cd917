import { setTimeout as sleep } from 'node:timers/promises';
import claude from '../fixtures/sites/claude.mjs';
import { openChat } from '../support/chat-tab.mjs';
import { findFirefox } from '../support/find-browser.mjs';
import { longBody } from './data.mjs';
import { figure, inTurns } from './figures.mjs';
import { inScene } from './scene.mjs';

const EDITORS = ['textarea', 'contenteditable', 'prosemirror', 'tiptap', 'lexical', 'quill', 'slate', 'codemirror'];
const WORDS = 'Use $long now';
const body = longBody();
const block = `BEGIN SIGIL\nApply the skills below to my message.\n\nBEGIN SKILL long\n${body}\nEND SKILL long\nEND SIGIL\n\n`;
const entries = [{ name: 'long', delivery: 'mention', body }];

/** Runs in the page, before any other script: notes when the key went down and when the request left. */
export function stopwatch() {
  addEventListener(
    'keydown',
    (event) => {
      if (event.isTrusted && event.key === 'Enter') globalThis.pressed = event.timeStamp;
    },
    true,
  );
  const { fetch } = globalThis;
  globalThis.fetch = (url, init) => {
    if (url === '/_chat/send') globalThis.took = performance.now() - pressed;
    return fetch(url, init);
  };
}

/** Runs in the page: does what Sigil does on Enter, but writes by another method. */
function imitate(method, text, words) {
  const task = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  const onEnter = async (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const { element } = chat.editor;
    if (method === 'api') chat.field.setText(text + words);
    else {
      if (element.setSelectionRange) element.setSelectionRange(0, 0);
      else getSelection().modify('move', 'backward', 'documentboundary');
      document.dispatchEvent(new Event('selectionchange'));
      document.execCommand('insertText', false, text);
    }
    await task();
    await task();
    element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 13, bubbles: true, cancelable: true }));
  };
  addEventListener('keydown', onEnter, { capture: true, once: true });
}

/** Milliseconds from the key to the request, or undefined if the text did not arrive whole. */
async function timeSend(user, chat, { method, beforeKey } = {}) {
  const tab = await openChat(user, chat);
  try {
    await tab.page.evaluateOnNewDocument(stopwatch);
    await tab.reload();
    await tab.type(WORDS);
    if (method) await tab.page.evaluate(imitate, method, block, WORDS);
    else await tab.overlay.find('.pill', ',');
    await beforeKey?.();
    // A person's pause before Enter.
    await sleep(300);
    const { text } = await tab.send();
    return text.includes(body) && text.endsWith(WORDS) ? await tab.page.evaluate(() => took) : undefined;
  } finally {
    await tab.close();
  }
}

async function whole(measuring) {
  const value = await measuring;
  if (value === undefined) throw new Error('The block did not arrive whole');
  return value;
}

async function* inEachEditor({ user, enabled, bare }, { runs, editor: only }) {
  const isChromium = user.browserName === 'chromium';
  for (const editor of only ? [only] : EDITORS) {
    for (const chat of [enabled, bare]) chat.reset({ editor });
    const hasApi = isChromium && !['textarea', 'contenteditable'].includes(editor);
    const [sigil, api] = await inTurns(
      runs,
      () => whole(timeSend(user, enabled)),
      () => hasApi && whole(timeSend(user, bare, { method: 'api' })),
    );
    const usual = [];
    // It takes about ten seconds a time.
    while (usual.length < Math.min(runs, 2) && !usual.includes(undefined))
      usual.push(await timeSend(user, bare, { method: 'execCommand' }));
    const what = `Send 100 KB, ${editor}${isChromium ? '' : ', Firefox'}`;
    const target = isChromium ? ['≤ 0.02×', (value, base) => value * 50 <= base] : undefined;
    if (!usual.includes(undefined)) yield figure(`${what}, against \`execCommand\``, 'ms', sigil, usual, target);
    else if (!hasApi) yield figure(`${what} (\`execCommand\` alters the text)`, 'ms', sigil);
    if (hasApi)
      yield figure(`${what}, against its own API`, 'ms', sigil, api, [
        '≤ 1.5× + 50 ms',
        (value, base) => value <= 1.5 * base + 50,
      ]);
  }
}

/** Shows each row as it comes, since these parts take minutes. */
async function showEach(rows, show) {
  for await (const row of rows) show(row);
  return [];
}

export const send = (options) => inScene({ entries }, (scene) => showEach(inEachEditor(scene, options), options.show));

export const firefox = (options) =>
  findFirefox()
    ? inScene({ entries, browser: 'firefox' }, (scene) => showEach(inEachEditor(scene, options), options.show))
    : [];

/** The Claude fixture undoes a write to its DOM, and turns a paste into a file. */
export const guarded = ({ runs }) =>
  inScene({ entries, chat: { ...claude, host: undefined } }, async ({ user, enabled, bare }) => {
    const [sigil] = await inTurns(runs, () => whole(timeSend(user, enabled)));
    const usual = await whole(timeSend(user, bare, { method: 'execCommand' }));
    const target = ['≤ 0.033×', (value, base) => value * 30 <= base];
    return [figure('Send 100 KB on the Claude fixture, against `execCommand`', 'ms', sigil, usual, target)];
  });

export const asleep = ({ runs }) =>
  inScene({ entries }, async ({ user, enabled }) => {
    const [stopped, awake] = await inTurns(
      runs * 2 + 1,
      () => whole(timeSend(user, enabled, { beforeKey: () => user.stopWorker() })),
      () => whole(timeSend(user, enabled)),
    );
    return [
      figure('Send with the worker stopped, against awake', 'ms', stopped, awake, [
        '≤ 1.1× + 2 ms',
        (value, base) => value <= 1.1 * base + 2,
      ]),
    ];
  });
