/** One task. Unlike timers and frames, this is not throttled in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** After one task an editor has our text but a React copy of it is still stale, and that copy is what gets sent. */
export async function settle(): Promise<void> {
  await nextTask();
  await nextTask();
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The first truthy result of `probe` within `ms`. */
export async function until<T>(probe: () => T, ms: number): Promise<T> {
  await settle();
  const deadline = performance.now() + ms;
  for (let gap = 8; ; gap = Math.min(gap * 1.5, 100)) {
    const result = probe();
    if (result || performance.now() >= deadline) return result;
    await pause(gap);
  }
}

/** The first truthy result of `probe` at a press of the pointer. After `ms` it is no longer asked, and never settles. */
export function atPress<T>(probe: () => T, ms: number): Promise<T> {
  return new Promise((resolve) => {
    const ask = ({ isTrusted }: Event) => {
      const result = isTrusted && probe();
      if (result) resolve(result);
    };
    addEventListener('pointerdown', ask, { capture: true, signal: AbortSignal.timeout(ms) });
  });
}
