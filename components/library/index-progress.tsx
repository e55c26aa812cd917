import { useEffect } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import { useAsk } from '../app/use-ask';
import { Progress } from '../ui/progress';

/** Fewer are done before a bar could be read. */
const WORTH_SHOWING = 100;
const POLL_MS = 500;

export function IndexProgress() {
  const { value, reload } = useAsk('index.progress', {}, 'library-changed');
  const isShown = !!value && value.total - value.done >= WORTH_SHOWING;
  useEffect(() => {
    if (!isShown) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return isShown ? <Progress label={t('indexBuilding')} {...value} /> : null;
}
