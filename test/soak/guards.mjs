import fs from 'node:fs';
import path from 'node:path';
import { BUILD_INPUTS, buildIn, inTemporaryFolder, linkPackages } from '../../scripts/release/rebuild.mjs';
import { ROOT } from '../../scripts/setup/run.mjs';

/** Lines of the product that a run must miss when they are gone. */
export const GUARDS = {
  'current-revision': {
    file: 'lib/page/state/library.ts',
    code: 'content?.rev === rev ? content : undefined',
    instead: 'content',
  },
  'own-conversation': {
    file: 'lib/entries/visibility.ts',
    code: 'scope.id === place[scope.type]',
    instead: 'true',
  },
  'ledger-cut': {
    file: 'lib/session/record.ts',
    code: 'at < 0 ? record : cut(record, at)',
    instead: 'record',
  },
  'every-chunk': {
    file: 'lib/background/sharing/index.ts',
    code: 'commit(batch, chunks, label',
    instead: 'commit(batch, 1, label',
  },
};

export function sourceWithout(name) {
  if (!Object.hasOwn(GUARDS, name)) throw new Error(`The guards are ${Object.keys(GUARDS).join(', ')}.`);
  const { file, code, instead } = GUARDS[name];
  const parts = fs.readFileSync(path.join(ROOT, file), 'utf8').split(code);
  if (parts.length !== 2) throw new Error(`${file} no longer holds “${code}” once. Update the guard ${name}.`);
  return parts.join(instead);
}

/** Lends `use` a Chrome build of a temporary copy of the source that lacks one guard. */
export function withoutGuard(name, use) {
  const source = sourceWithout(name);
  return inTemporaryFolder((folder) => {
    for (const input of BUILD_INPUTS) fs.cpSync(path.join(ROOT, input), path.join(folder, input), { recursive: true });
    fs.writeFileSync(path.join(folder, GUARDS[name].file), source);
    linkPackages(folder);
    buildIn(folder, 'chrome');
    return use(path.join(folder, '.output/chrome-mv3'));
  });
}
