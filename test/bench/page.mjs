import { setTimeout as sleep } from 'node:timers/promises';
import { openChat } from '../support/chat-tab.mjs';
import { until } from '../support/until.mjs';
import { markdownOf, proseOf, seeded, skills } from './data.mjs';
import { atMost, figure, inTurns, threadTime } from './figures.mjs';
import { inScene } from './scene.mjs';

const entries = skills(100, 200);
const BLOCK = 'BEGIN SIGIL\nBEGIN RULE a\nBe brief.\nEND RULE a\nEND SIGIL\n\n';
export const turns = (count) =>
  Array.from({ length: count * 2 }, (_, index) =>
    index % 2 ? markdownOf(seeded(index), 600) : `${index % 50 ? '' : BLOCK}Question ${index}`,
  );

export async function inTab(user, chat, url, use) {
  const tab = await openChat(user, chat, url);
  try {
    return await use(tab);
  } finally {
    await tab.close();
  }
}

export const typing = ({ runs }) =>
  inScene({ entries }, async ({ user, enabled, bare }) => {
    const text = proseOf(seeded(3), 'english', 200).replaceAll('\n', ' ');
    const perKey = (chat) => () =>
      inTab(user, chat, chat.url, async (tab) => {
        await tab.type('To begin with. ');
        await sleep(400);
        return (await threadTime(tab.page, () => tab.page.keyboard.type(text, { delay: 10 }))) / text.length;
      });
    const rows = [];
    // One run differs from the next by more than the target, so these take more of them.
    for (const editor of ['textarea', 'prosemirror']) {
      for (const chat of [enabled, bare]) chat.reset({ editor });
      const target = ['≤ + 0.5 ms', (value, base) => value <= base + 0.5];
      rows.push(
        figure(
          `Typing in ${editor}, a key, against no extension`,
          'ms',
          ...(await inTurns(4 * runs, perKey(enabled), perKey(bare))),
          target,
        ),
      );
    }
    return rows;
  });

export const streaming = ({ runs }) =>
  inScene({ entries, chat: { bubbles: 'markdown', pace: 25 } }, async ({ user, enabled, bare }) => {
    const reply = Array.from(
      { length: 6 },
      (_, index) => `${markdownOf(seeded(index + 1), 470).replaceAll('```', '')}\n\n`,
    );
    const measure = (chat) => () =>
      inTab(user, chat, chat.addConversation(turns(500)), async (tab) => {
        chat.script([500, ...reply]);
        await tab.type('Go on');
        await tab.press('Enter');
        await tab.find('stop');
        await sleep(300);
        return threadTime(tab.page, async () => {
          await tab.page.evaluate(() => new Promise((resolve) => chat.conversation.addEventListener('saved', resolve)));
          // Sigil reads the reply after its end, and that counts too.
          await sleep(1500);
        });
      });
    const target = ['≤ 1.03×', (value, base) => value <= 1.03 * base];
    return [
      figure(
        'A reply streaming into 500 turns, against no extension',
        'ms',
        ...(await inTurns(2 * runs, measure(enabled), measure(bare))),
        target,
      ),
    ];
  });

export const opening = ({ runs }) =>
  inScene({ entries, chat: { bubbles: 'markdown' } }, async ({ user, enabled, bare }) => {
    const history = turns(500).map((text, index) =>
      index % 10 === 0 && !text.startsWith(BLOCK) ? BLOCK + text : text,
    );
    const measure = (chat) => {
      const url = chat.addConversation(history);
      return () =>
        inTab(user, chat, chat.url, async (tab) => {
          await sleep(500);
          return threadTime(tab.page, async () => {
            await tab.openConversation(url.split('/').at(-1));
            if (chat === enabled)
              await tab.until('the folds', () => document.querySelectorAll('sigil-fold').length === 100);
            await sleep(1000);
          });
        });
    };
    const what = 'Opening 500 turns with 100 blocks, against no extension';
    return [figure(what, 'ms', ...(await inTurns(runs, measure(enabled), measure(bare))), atMost(1.2))];
  });

export const pasted = ({ runs }) =>
  inScene({ entries }, async ({ user, enabled, bare }) => {
    const script = 'echo "$HOME" | grep -c $pattern > $out/count.txt\n'.repeat(2000);
    const text = 'Why does this script print nothing at all';
    const perKey = (chat) => () =>
      inTab(user, chat, chat.url, async (tab) => {
        await tab.setDraft(script);
        await tab.type('So. ');
        await sleep(600);
        return (await threadTime(tab.page, () => tab.page.keyboard.type(text, { delay: 60 }))) / text.length;
      });
    const what = 'A key after 100 KB of shell text, against no extension';
    return [figure(what, 'ms', ...(await inTurns(runs, perKey(enabled), perKey(bare))), atMost(1.3))];
  });

export const loading = ({ runs }) =>
  inScene({ entries }, async ({ user, enabled, bare }) => {
    const scriptTime = (chat) => () =>
      inTab(user, chat, chat.url, async (tab) => {
        const session = await tab.page.createCDPSession();
        await session.send('Performance.enable', { timeDomain: 'threadTicks' });
        await tab.reload();
        await sleep(1500);
        const { metrics } = await session.send('Performance.getMetrics');
        return metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
      });
    const what = 'Script time of a page load, against no extension';
    return [figure(what, 'ms', ...(await inTurns(runs, scriptTime(enabled), scriptTime(bare))), atMost(1.25))];
  });

export const idle = () =>
  inScene({ entries }, ({ user, enabled }) =>
    inTab(user, enabled, enabled.url, async (tab) => {
      await tab.send('Hello');
      await sleep(4000);
      const quietFrom = Date.now() - 4000;
      await tab.page.tracing.start({ categories: ['devtools.timeline'] });
      await sleep(15_000);
      const { traceEvents } = JSON.parse(Buffer.from(await tab.page.tracing.stop()).toString());
      const wakings = traceEvents.filter(({ name }) => /^(TimerFire|FireAnimationFrame|FireIdleCallback)$/.test(name));
      const isAwake = () => user.browser.targets().some((target) => target.type() === 'service_worker');
      await until('the worker to sleep', () => !isAwake(), 60_000).catch(() => {});
      return [
        figure('Timers and frames in an idle tab, in 15 s', 'fired', wakings.length, undefined, [
          '0',
          (value) => value === 0,
        ]),
        figure('The worker sleeps after the last send', 's', (Date.now() - quietFrom) / 1000, undefined, [
          'it sleeps',
          () => !isAwake(),
        ]),
      ];
    }),
  );
