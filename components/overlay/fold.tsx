import { render } from 'preact';
import { t } from '@/lib/i18n/t';
import type { FoldContent } from '@/lib/page/transcript/fold';
import css from './fold.css?inline';

/** Colours come from the bubble around it, so it suits any site and theme. */
export function drawFold(host: HTMLElement, { entries, tokens, text, words }: FoldContent): void {
  const amount = t('tokenCount', { count: tokens });
  const summary =
    entries > 0
      ? t('foldSummary', { entries: t('entryCount', { count: entries }), amount })
      : t('foldIndex', { amount });
  render(
    <>
      <style>{css}</style>
      <details>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a click on a bubble starts editing on some sites */}
        <summary onClick={(event) => event.stopPropagation()}>{summary}</summary>
        <pre>{text}</pre>
      </details>
      {words && <div class="words">{words}</div>}
    </>,
    host.attachShadow({ mode: 'closed' }),
  );
}
