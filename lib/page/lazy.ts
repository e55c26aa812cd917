import { Problem } from '../i18n/problem';
import { ask } from '../messages/ask';

// Separate bundles share only the isolated world's global, which the page cannot see.
const SLOT = Symbol.for('sigil-lazy');
const world = globalThis as { [SLOT]?: unknown };

/** The lazy script hands over its entry point. */
export function provide(start: unknown): void {
  world[SLOT] = start;
}

/** Has the worker inject the lazy script. A copy left by an earlier version of the extension is never used. */
export async function loadLazyScript<Start>(): Promise<Start> {
  world[SLOT] = undefined;
  await ask('page.loadScript', {});
  if (!world[SLOT]) throw new Problem('errorUnreachable');
  return world[SLOT] as Start;
}
