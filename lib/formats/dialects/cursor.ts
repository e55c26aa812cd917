import { flagOf, listOf } from '../values';
import { type Dialect, globsOf } from './dialect';

export const cursorRule: Dialect = {
  owns: ({ file, path }) => file.endsWith('.mdc') || /(^|\/)\.cursor\/rules\//i.test(path),
  resembles: ({ fields }) => 'alwaysapply' in fields || 'globs' in fields,
  globs: ({ fields }) => globsOf(fields.globs),
  meaning({ fields }) {
    if (flagOf(fields.alwaysapply)) return { kind: 'rule', delivery: 'always' };
    return { kind: 'rule', delivery: fields.description || listOf(fields.globs).length > 0 ? undefined : 'mention' };
  },
};
