import { hasIncludes } from './instructions';
import { fileName, folderOf } from './paths';
import type { Found } from './reading';

const PAPERWORK =
  /^(readme|licen[cs]e|changelog|contributing|code_of_conduct|security|notice|requirements)([._-][a-z]{2}([_-][a-z]{2})?)?(\.\w+)?$/i;
const PLUGIN_MANIFEST = /^(.*)\/\.claude-plugin\/(plugin|marketplace)\.json$/;

const rootOf = (path: string) => path.split('/', 1)[0];

/** Decides, from the company that it keeps, whether a file that does not show itself to be an entry is one. */
export function settleDoubts(found: Found[], paths: string[]): void {
  const entries = found.filter(({ doubtful }) => !doubtful);
  const withEntries = new Set(entries.map(({ file }) => rootOf(file)));
  const plugins = new Set(paths.map((path) => PLUGIN_MANIFEST.exec(path)?.[1]));
  for (const item of found) {
    const { file } = item;
    // Among real entries, plain text is a repository's own documentation. In a folder of nothing else, it is the entries.
    item.doubtful &&= file.includes('/') && (withEntries.has(rootOf(file)) || PAPERWORK.test(fileName(file)));
    // The rules at the top of a published plugin are for those who work on it.
    if (plugins.has(folderOf(file)) && hasIncludes(file)) item.doubtful = true;
  }
}
