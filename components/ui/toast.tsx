import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { explain, t } from '@/lib/i18n/t';
import { Button } from './button';

const SHOWN_MS = 5000;

interface Toast {
  text: string;
  undo?: () => Promise<unknown>;
  failed?: boolean;
}

let show: (toast?: Toast) => void = () => {};

/** Reports an outcome that outlives its screen. One that can be undone stays until it is dismissed or replaced. */
export const toast = (text: string, undo?: Toast['undo']): void => show({ text, undo });

export function Toasts() {
  const [current, setCurrent] = useState<Toast>();
  useLayoutEffect(() => {
    show = setCurrent;
  }, []);
  useEffect(() => {
    if (!current || current.undo || current.failed) return;
    const timer = setTimeout(() => setCurrent(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);

  function undo() {
    setCurrent(undefined);
    current?.undo?.().catch((error: unknown) => setCurrent({ text: explain(error), failed: true }));
  }

  return (
    <div class="toasts" aria-live="polite">
      {current && (
        <div class="toast row">
          <span class="grow" role={current.failed ? 'alert' : undefined}>
            {current.text}
          </span>
          {current.undo && <Button onClick={undo}>{t('undo')}</Button>}
          <Button look="quiet" icon="close" label={t('appDismiss')} onClick={() => setCurrent(undefined)} />
        </div>
      )}
    </div>
  );
}
