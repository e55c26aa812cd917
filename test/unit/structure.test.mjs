import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { catalogs } from '@/lib/i18n/catalog';

const PURE = [
  'lib/entries',
  'lib/prompt',
  'lib/ranking',
  'lib/files',
  'lib/formats',
  'lib/sites',
  'lib/sources',
  'lib/i18n',
];
/** What each folder may import at run time, besides itself and the pure ones. */
const MAY_IMPORT = {
  ...Object.fromEntries(PURE.map((folder) => [folder, []])),
  'lib/messages': [],
  'lib/store': [],
  'lib/remote': [],
  'lib/folders': ['lib/store'],
  'lib/background': ['lib/folders', 'lib/messages', 'lib/remote', 'lib/store'],
  'lib/page': ['lib/messages'],
  'components/overlay': ['lib/messages', 'lib/page'],
  components: ['lib/folders', 'lib/messages', 'lib/remote'],
};

const sources = ['lib', 'components']
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((file) => path.posix.join(top, file.replaceAll('\\', '/'))),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, code: readFileSync(file, 'utf8') }));
const folderOf = (file) => Object.keys(MAY_IMPORT).find((folder) => `${file}/`.startsWith(`${folder}/`));

test('imports run one way, towards the pure folders', () => {
  const wrong = sources.flatMap(({ file, code }) => {
    const allowed = [folderOf(file), ...PURE, ...MAY_IMPORT[folderOf(file)]];
    return [...code.matchAll(/^(?:import|export) (?!type )(?:[^;']* from )?'((?:\.|@\/)[^']*)'/gm)]
      .map(([, target]) =>
        target.startsWith('@/') ? target.slice(2) : path.posix.join(path.posix.dirname(file), target),
      )
      .filter((target) => !allowed.includes(folderOf(target)))
      .map((target) => `${file} -> ${target}`);
  });
  expect(sources.length).toBeGreaterThan(100);
  expect(wrong).toEqual([]);
});

test('the pure folders use no page, browser API, clock or randomness', () => {
  const impure =
    /\b(document|window|navigator|browser)\.\w+[.(]|Date\.now|new Date\(\)|Math\.random|randomUUID|\bfetch\(/;
  const pure = sources.filter(({ file }) => PURE.includes(folderOf(file)) && !file.startsWith('lib/i18n'));
  expect(pure.filter(({ code }) => impure.test(code)).map(({ file }) => file)).toEqual([]);
});

const texts = catalogs.flatMap((catalog) => Object.entries(catalog));

test('every text is used', () => {
  const entrypoints = readdirSync('entrypoints', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const code = [
    ...sources.filter(({ file }) => !file.startsWith('lib/i18n/catalog')).map((source) => source.code),
    ...['wxt.config.ts', ...entrypoints.map((file) => `entrypoints/${file}`)].map((file) => readFileSync(file, 'utf8')),
  ].join();
  expect(texts.map(([key]) => key).filter((key) => !code.includes(`'${key}'`) && !code.includes(`_${key}_`))).toEqual(
    [],
  );
});
