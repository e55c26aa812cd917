import { savedName } from '../paths';
import type { Dialect } from './dialect';

/** Files that a coding tool reads into every conversation. People prefix the name to keep several in one folder. */
export const standingRules: Dialect = {
  owns: ({ file, path }) =>
    /^(agents\.md|claude(\.local)?\.md|copilot-instructions\.md)$|\.cursorrules$/.test(file) ||
    /[._-](AGENTS|CLAUDE)\.md$/.test(savedName(path)),
  meaning: () => ({ kind: 'rule', delivery: 'always' }),
};
