import type { ComponentChildren } from 'preact';
import { t } from '@/lib/i18n/t';

interface Props {
  name: string;
  tokens: number;
  isOn: boolean;
  isFixed?: boolean;
  onChange(isOn: boolean): void;
  children?: ComponentChildren;
}

/** One thing that a message can carry, with its cost. */
export function Tick({ name, tokens, isOn, isFixed, onChange, children }: Props) {
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={isOn}
          disabled={isFixed}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        <span class="name">{name}</span>
      </label>
      {children}
      <span class="cost">{t('tokenCount', { count: tokens })}</span>
    </li>
  );
}
