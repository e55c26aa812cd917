import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import type { z } from '@/lib/entries/zod';
import { ask } from '@/lib/messages/ask';
import type { OutputOf } from '@/lib/messages/call';
import { onWorkerEvent, type WorkerEvent } from '@/lib/messages/events';
import type { Protocol } from '@/lib/messages/protocol';

export interface Asked<T> {
  /** Undefined until the first answer. It stays while a newer one is on its way. */
  value?: T;
  error?: unknown;
  reload: () => void;
}

/** Asks the worker now, and again whenever the input changes or `event` arrives. */
export function useAsk<Type extends keyof Protocol>(
  type: Type,
  input: z.input<Protocol[Type]['input']>,
  event?: WorkerEvent,
): Asked<OutputOf<Protocol[Type]>> {
  const [answer, setAnswer] = useState<{ value?: OutputOf<Protocol[Type]>; error?: unknown }>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((last) => last + 1), []);

  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    if (event) onWorkerEvent((heard) => heard === event && reload(), signal);
    ask(type, input).then(
      (value) => signal.aborted || setAnswer({ value }),
      (error: unknown) => signal.aborted || setAnswer(({ value }) => ({ value, error })),
    );
    return () => controller.abort();
  }, [type, JSON.stringify(input), event, round]);

  return { ...answer, reload };
}
