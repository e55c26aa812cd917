import { t } from '@/lib/i18n/t';
import css from './fold.css?inline';

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

interface FoldContent {
  entries: number;
  isResults: boolean;
  tokens: number;
  text: string;
  /** The words that are hidden with the block, and so are drawn here. */
  words: string;
  /** Returns whether it worked. */
  copyWords(): boolean;
}

/** The site's own copy button takes the block too. */
function copyButton(copy: () => boolean): HTMLElement {
  const button = element('button', t('foldCopy'));
  button.setAttribute('aria-live', 'polite');
  button.addEventListener('click', ({ isTrusted }) => {
    if (isTrusted) button.textContent = t(copy() ? 'overlayCopied' : 'overlayCopyFailed');
  });
  button.addEventListener('blur', () => button.replaceChildren(t('foldCopy')));
  return button;
}

/** There can be hundreds, so it does without Preact. Colours come from the bubble, to suit any site and theme. */
export function drawFold(host: HTMLElement, { entries, isResults, tokens, text, words, copyWords }: FoldContent): void {
  const amount = t('tokenCount', { count: tokens });
  const withoutEntries = isResults ? 'foldResults' : 'foldIndex';
  const label = t(entries > 0 ? 'foldSummary' : withoutEntries, {
    entries: t('entryCount', { count: entries }),
    amount,
  });
  const summary = element('summary', label);
  const details = element('details', summary);
  summary.addEventListener('click', () => details.append(copyButton(copyWords), element('pre', text)), { once: true });
  // On some sites a click on a bubble starts editing it.
  details.addEventListener('click', (event) => event.stopPropagation());
  const root = host.attachShadow({ mode: 'closed' });
  root.append(element('style', css), details);
  if (words) root.append(Object.assign(element('div', words), { className: 'words' }));
}
