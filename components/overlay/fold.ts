import { t } from '@/lib/i18n/t';
import css from './fold.css?inline';

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

interface FoldContent {
  entries: number;
  tokens: number;
  text: string;
  words: string;
}

/** It never changes once drawn, so it needs no Preact. Colours come from the bubble, to suit any site and theme. */
export function drawFold(host: HTMLElement, { entries, tokens, text, words }: FoldContent): void {
  const amount = t('tokenCount', { count: tokens });
  const label = t(entries > 0 ? 'foldSummary' : 'foldIndex', { entries: t('entryCount', { count: entries }), amount });
  const summary = element('summary', label);
  // On some sites a click on a bubble starts editing it.
  summary.addEventListener('click', (event) => event.stopPropagation());
  const root = host.attachShadow({ mode: 'closed' });
  root.append(element('style', css), element('details', summary, element('pre', text)));
  if (words) root.append(Object.assign(element('div', words), { className: 'words' }));
}
