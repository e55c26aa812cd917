import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that outlives screens, and redraws the components that use it. */
export function sharedState<T>(initial: T) {
  let value = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next: T): void {
      value = next;
      for (const listener of listeners) listener(next);
    },
    isUsed: () => listeners.size > 0,
    use(): T {
      const [, redraw] = useState(value);
      useLayoutEffect(() => {
        listeners.add(redraw);
        return () => void listeners.delete(redraw);
      }, []);
      return value;
    },
  };
}
