import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** What `source.mjs` exports, compiled so that Node can run it. */
export async function loadSource() {
  const outfile = path.resolve('.cache/bench-source.mjs');
  await build({ entryPoints: ['test/bench/source.mjs'], outfile, bundle: true, format: 'esm', alias: { '@': '.' } });
  return import(pathToFileURL(outfile));
}
