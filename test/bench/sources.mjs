import path from 'node:path';
import { inDatabase } from '../support/database.mjs';
import { managerOn } from '../support/manager-page.mjs';
import { until } from '../support/until.mjs';
import { launchUser } from '../support/user.mjs';
import { cost, holdCounting } from './bulk.mjs';
import { skills } from './data.mjs';
import { atMost, figure } from './figures.mjs';

const PATIENCE_MS = 900_000;

async function measureAt(count) {
  const user = await launchUser();
  try {
    const put = ({ name, description, body }) =>
      user.writeFile(
        `skills/${name}/SKILL.md`,
        `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---\n${body}\n`,
      );
    const entries = skills(count);
    const [first] = entries.map(put);
    await holdCounting(user);
    const manager = managerOn(await user.manager('sources'));
    const status = (start) =>
      until(
        start,
        async () => (await manager.texts('[role=status]')).some((text) => text.startsWith(start)),
        PATIENCE_MS,
      );
    const source = async () => (await user.ask('sources.folders'))[0];
    const checkedSince = (time) => until('a check', async () => (await source()).check.at > time, PATIENCE_MS);
    const revisions = () => inDatabase(user, {}, (db) => db.count('revisions'));

    const linking = await cost(user, async () => {
      await manager.dropFolder('Link a folder', path.resolve(first, '../..'));
      await manager.page.locator('::-p-text(Import selected)').setTimeout(PATIENCE_MS).click();
      await status('Imported');
    });
    // The watcher's own first look must not be counted.
    await checkedSince(Date.now());
    const unchanged = await cost(user, async () => {
      const start = Date.now();
      await user.ask('folders.watch');
      await checkedSince(start);
    });
    const unchangedRevisions = await revisions();
    const changed = await cost(user, async () => {
      const { rev } = await source();
      put({ ...entries[0], body: 'Changed.' });
      await until('the change', async () => (await source()).rev > rev, PATIENCE_MS);
    });
    return { linking, unchanged, changed, unchangedRevisions, changedRevisions: await revisions() };
  } finally {
    await user.close();
  }
}

export async function sources({ runs, show }) {
  const repeat = async (count) => {
    const results = [];
    for (let run = 0; run < Math.min(runs, 3); run++) results.push(await measureAt(count));
    return (key, what) => results.map((result) => (what ? result[key][what] : result[key]));
  };
  const exactly = (wanted) => [`= ${wanted}`, (value) => value === wanted];
  const small = await repeat(1000);
  show(
    figure(
      'Refresh of 1,000 unchanged skills, against linking them',
      's',
      small('unchanged', 'time'),
      small('linking', 'time'),
      atMost(0.2),
    ),
  );
  show(figure('Revisions that it writes', '', small('unchangedRevisions'), undefined, exactly(0)));
  show(figure('One changed file, from disk to library', 's', small('changed', 'time')));
  show(figure('Revisions that it writes', '', small('changedRevisions'), undefined, exactly(1)));
  const large = await repeat(10_000);
  return [
    ['Linking', 'linking', 'time', 's'],
    ['Linking', 'linking', 'memory', 'MB'],
    ['Unchanged refresh', 'unchanged', 'time', 's'],
    ['One changed file', 'changed', 'time', 's'],
  ].map(([job, key, what, unit]) =>
    figure(`${job}, ${what}, 10,000 files against 1,000`, unit, large(key, what), small(key, what), atMost(12)),
  );
}
