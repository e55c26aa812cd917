import { useLayoutEffect } from 'preact/hooks';
import type { Head } from '@/lib/entries/head';
import type { Project } from '@/lib/entries/project';
import { ask } from '@/lib/messages/ask';
import { onWorkerEvent } from '@/lib/messages/events';
import { sharedState } from '../app/shared-state';

export interface Library {
  /** By name. Only the first screenful until `complete`. */
  heads: Head[];
  projects: Project[];
  complete: boolean;
  error?: unknown;
}

const library = sharedState<Library>({ heads: [], projects: [], complete: false });
let stale = true;
let loading = false;
let changesUnderWay = 0;

const afterPaint = () =>
  new Promise((resolve) => (document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve))));

async function load(): Promise<void> {
  if (!library.get().complete) {
    const [{ heads, more }, projects] = await Promise.all([ask('library.firstHeads', {}), ask('projects.list', {})]);
    library.set({ heads, projects, complete: !more });
    if (!more) return;
    // Thousands of heads would compete with drawing the first ones.
    await afterPaint();
  }
  const [heads, projects] = await Promise.all([ask('library.heads', {}), ask('projects.list', {})]);
  // These heads would briefly undo a switch that the user has flipped meanwhile.
  if (changesUnderWay > 0 && library.get().complete) stale = true;
  else library.set({ heads, projects, complete: true });
}

/** One load at a time, and none while no screen shows the library. */
async function refresh(): Promise<void> {
  if (!stale || loading || changesUnderWay > 0 || !library.isUsed()) return;
  stale = false;
  loading = true;
  await load().catch((error: unknown) => library.set({ ...library.get(), error }));
  loading = false;
  await refresh();
}

function reload(): void {
  stale = true;
  void refresh();
}

onWorkerEvent((event) => event === 'library-changed' && reload());
// Sends raise the use counts without any event.
document.addEventListener('visibilitychange', () => document.hidden || reload());

export function useLibrary(): Library {
  const current = library.use();
  useLayoutEffect(() => {
    stale ||= !!library.get().error;
    void refresh();
  }, []);
  return current;
}

/** Holds back reloads until `work` ends. `expected` is shown at once, and the reload then confirms or undoes it. */
export async function whileChanging<T>(work: () => Promise<T>, expected?: Partial<Head> & { id: string }): Promise<T> {
  if (expected) {
    const heads = library.get().heads.map((head) => (head.id === expected.id ? { ...head, ...expected } : head));
    library.set({ ...library.get(), heads });
  }
  changesUnderWay++;
  try {
    return await work();
  } finally {
    changesUnderWay--;
    reload();
  }
}
