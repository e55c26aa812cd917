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

function Badge({ head }: Part) {
  if (head.author === 'ai') return <span class="badge ai">{t('badgeAi')}</span>;
  if (head.kind === 'skill') return null;
  return (
    <span class="badge">{t(({ rule: 'badgeRule', note: 'badgeNote', agent: 'badgeAgent' } as const)[head.kind])}</span>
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
            // biome-ignore lint/a11y/useKeyWithClickEvents: the keys arrive in the composer
            <div
              key={partKey(option)}
              role="option"
              tabIndex={-1}
              aria-label={`${partName(option)} ${option.head.description}`}
              aria-selected={first + offset === selected}
              aria-setsize={options.length}
              aria-posinset={first + offset + 1}
              onClick={() => accept(first + offset)}
            >
              {/* Inert, or the page could search this text with `window.find`, closed root or not. */}
              <div class="line" inert>
                <span class="name">{partName(option)}</span>
                <Badge {...option} />
                <span class="cost">{t('tokenCount', { count: partTokens(option) })}</span>
              </div>
              <div class="description" inert>
                {option.head.description || option.head.title}
              </div>
            </div>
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
