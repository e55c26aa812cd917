import { t } from '@/lib/i18n/t';
import { Button } from './button';

interface ProgressProps {
  label: string;
  /** Without these, the bar only shows that work goes on. */
  done?: number;
  total?: number;
  onCancel?: () => void;
}

export function Progress({ label, done, total, onCancel }: ProgressProps) {
  return (
    <div class="progress row">
      <div class="grow">
        <p class="small muted clip">{label}</p>
        {total ? <progress aria-label={label} value={done} max={total} /> : <progress aria-label={label} />}
      </div>
      {onCancel && <Button onClick={onCancel}>{t('cancel')}</Button>}
    </div>
  );
}
