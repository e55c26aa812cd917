import type { HTMLAttributes } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import type { PickerView } from '@/lib/page/view';
import { type Part, partKey, partName, partTokens } from '@/lib/prompt/select';

const ROW = 46;
const MOST_ROWS = 6.5;
const FOOTER = 40;
const WIDTH = 420;

export function pickerAnnouncement({ options, selected }: PickerView): string {
  const option = options[selected];
  return option
    ? t('pickerSelected', { name: partName(option), index: selected + 1, total: options.length })
    : t('pickerCount', { count: options.length });
}

const BADGES = { rule: 'badgeRule', note: 'badgeNote', agent: 'badgeAgent' } as const;

function Option({ option, ...attributes }: { option: Part } & HTMLAttributes<HTMLDivElement>) {
  const { author, kind, description, title = '' } = option.head;
  const badge = author === 'ai' ? t('badgeAi') : kind === 'skill' ? '' : t(BADGES[kind]);
  const [name, cost, about] = [partName(option), t('tokenCount', { count: partTokens(option) }), description || title];
  return (
    <div role="option" tabIndex={-1} aria-label={[name, badge, cost, about].join(' ')} {...attributes}>
      {/* Inert, or the page could search this text with `window.find`, closed root or not. */}
      <div class="line" inert>
        <span class="name">{name}</span> {badge && <span class={`badge ${author}`}>{badge}</span>}{' '}
        <span class="cost">{cost}</span>
      </div>{' '}
      <div class="description" inert>
        {about}
      </div>
    </div>
  );
}

/** Draws only the rows in view, so ten thousand options cost no more than ten. */
export function PickerList({ options, selected, at, accept }: PickerView) {
  const list = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const below = innerHeight - at.bottom;
  const wanted = Math.min(options.length, MOST_ROWS) * ROW;
  const opensUp = below < MOST_ROWS * ROW + FOOTER + 16 && at.top > below;
  const height = Math.max(ROW, Math.min(wanted, (opensUp ? at.top : below) - FOOTER - 20));

  useLayoutEffect(() => {
    const element = list.current;
    const top = Math.max(selected, 0) * ROW;
    const next = options.length > 0 ? Math.min(top, Math.max(scrollTop, top + ROW - height)) : 0;
    if (!element || next === scrollTop) return;
    element.scrollTop = next;
    setScrollTop(next);
  }, [options, selected]);

  const first = Math.max(0, Math.min(Math.floor(scrollTop / ROW), options.length - 8) - 2);
  const position = {
    left: `${Math.max(8, Math.min(at.left - 14, innerWidth - WIDTH - 8))}px`,
    ...(opensUp ? { bottom: `${innerHeight - at.top + 8}px` } : { top: `${at.bottom + 8}px` }),
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this only keeps the focus in the composer
    <div class="card picker" style={position} onMouseDown={(event) => event.preventDefault()}>
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label={t('pickerLabel')}
        style={{ height: `${height}px` }}
        onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      >
        <div role="presentation" style={{ height: `${options.length * ROW}px`, paddingTop: `${first * ROW}px` }}>
          {options.slice(first, first + 12).map((option, offset) => (
            <Option
              key={partKey(option)}
              option={option}
              aria-selected={first + offset === selected}
              aria-setsize={options.length}
              aria-posinset={first + offset + 1}
              onClick={() => accept(first + offset)}
            />
          ))}
        </div>
      </div>
      <div class="keys">
        <span>
          <kbd>↑</kbd>
          <kbd>↓</kbd> {t('pickerMove')}
        </span>
        <span>
          <kbd>Tab</kbd>
          {selected >= 0 && <kbd>↵</kbd>} {t('pickerInsert')}
        </span>
        <span>
          <kbd>Esc</kbd> {t('pickerDismiss')}
        </span>
        <span class="brand">Sigil</span>
      </div>
    </div>
  );
}
