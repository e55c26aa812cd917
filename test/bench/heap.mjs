import { setTimeout as sleep } from 'node:timers/promises';
import { skills } from './data.mjs';
import { atMost, figure } from './figures.mjs';
import { inTab, turns } from './page.mjs';
import { inScene } from './scene.mjs';

/** Not the page's data: what the engine compiles as functions grow hot, and the browser's own logs and caches. */
const NOT_DATA = ['code', 'native', 'hidden', 'synthetic'];

export async function weigh(session) {
  let json = '';
  const collect = ({ chunk }) => {
    json += chunk;
  };
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const sizes = { data: 0, whole: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const size = nodes[at + fields.indexOf('self_size')] / 1024;
    sizes.whole += size;
    if (!NOT_DATA.includes(types[0][nodes[at]])) sizes.data += size;
  }
  return { ...sizes, nodes: (await session.send('Memory.getDOMCounters')).nodes };
}

export const heap = ({ runs }) =>
  inScene({ entries: skills(100, 200) }, async ({ user, enabled }) => {
    const paths = Array.from({ length: 10 }, () => new URL(enabled.addConversation(turns(5))).pathname);
    const [early, late] = [[], []];
    while (late.length < Math.min(runs, 3)) {
      await inTab(user, enabled, enabled.url, async (tab) => {
        const session = await tab.page.createCDPSession();
        for (let turn = 1; turn <= 200; turn++) {
          await tab.page.evaluate((path) => chat.navigate(path), paths[turn % paths.length]);
          // Sigil looks at the page about eight times a second.
          await sleep(140);
          if (turn !== 20 && turn !== 200) continue;
          await sleep(500);
          (turn === 20 ? early : late).push(await weigh(session));
        }
      });
    }
    const row = (what, unit, key, target) =>
      figure(
        `${what} after 200 switches, against 20`,
        unit,
        ...[late, early].map((all) => all.map((one) => one[key])),
        target,
      );
    return [
      row('Data on the heap', 'KB', 'data', atMost(1.01)),
      row('DOM nodes', 'nodes', 'nodes', atMost(1.01)),
      row('The heap with compiled code and browser logs', 'KB', 'whole'),
    ];
  });
