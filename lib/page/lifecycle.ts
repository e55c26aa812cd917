import browser from 'webextension-polyfill';
import { Problem } from '../i18n/problem';
import { ask } from '../messages/ask';
import { onWorkerEvent, type WorkerEvent } from '../messages/events';
import type { SiteView } from '../messages/page';
import { INPUT_EVENTS, type InputHandlers } from './input';

/** Sigil at work on one page. */
export interface Running {
  /** `isPlainTyping` is asked first, since it spares most keystrokes all other work. */
  input: InputHandlers & { isPlainTyping(event: Event): boolean };
  hear(event: WorkerEvent): void;
  update(view: SiteView): void;
}

const MARK = Symbol.for('sigil');
type Marked = { [MARK]?: () => boolean };

/** After an update, disable or uninstall, this script lives on with no event to say so. */
function isOrphaned(): boolean {
  try {
    return !browser.runtime.id;
  } catch {
    return true;
  }
}

/**
 * Runs Sigil for as long as the site is enabled. The listeners go on first, at the window and in the capture phase,
 * so that they come before the site's. They pass on real events only: a page can dispatch whatever it likes.
 */
export function runWhileEnabled(start: (view: SiteView, lifetime: AbortSignal) => Running): void {
  const life = new AbortController();
  const isAlive = () => {
    if (isOrphaned()) life.abort();
    return !life.signal.aborted;
  };
  if ((globalThis as Marked)[MARK]?.()) return;
  (globalThis as Marked)[MARK] = isAlive;

  let running: Running | undefined;
  let attempts = 0;

  async function check(): Promise<void> {
    try {
      const view = await ask('page.site', {});
      if (running) running.update(view);
      else if (isAlive()) running = start(view, life.signal);
    } catch (error) {
      if (error instanceof Problem && error.key === 'errorForbidden') life.abort();
      else if (!running && isAlive()) {
        // Sends must be held with a clear message, and not slip out bare, while the worker is in trouble.
        running = start(standIn(), life.signal);
      }
      if (isAlive() && ++attempts < 5) setTimeout(check, 500 * 2 ** attempts);
    }
  }

  for (const type of INPUT_EVENTS) {
    const listener = (event: Event) => {
      if (running?.input.isPlainTyping(event)) return;
      if (event.isTrusted && isAlive()) running?.input[type](event as never);
    };
    addEventListener(type, listener, { capture: true, signal: life.signal });
  }
  onWorkerEvent((event) => (event === 'sites-changed' ? void check() : running?.hear(event)), life.signal);
  document.addEventListener('visibilitychange', () => isAlive() && !document.hidden && void check(), {
    signal: life.signal,
  });
  // The user may be back from editing a linked folder.
  const lookAtFolders = () => isAlive() && void ask('folders.look', {}).catch(() => {});
  addEventListener('focus', (event) => event.isTrusted && lookAtFolders(), { signal: life.signal });
  lookAtFolders();
  // A newer copy cannot reach this one's variables after an update, so it announces itself through the page.
  document.dispatchEvent(new Event('sigil-started'));
  document.addEventListener('sigil-started', isAlive, { signal: life.signal });
  void check();
}

const standIn = (): SiteView => ({
  site: {
    origin: location.origin,
    enabled: true,
    settings: {},
    hints: {},
    learnt: {},
    pill: { hidden: false, x: 0, y: 0 },
  },
  profiles: [],
});
