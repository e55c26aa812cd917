import { t } from '../i18n/t';
import type { View } from './view';

/** Needs a real click. It goes through a copy event because `navigator.clipboard` is missing on plain HTTP. */
export function copyText(view: View, text: string): void {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('copy', supply, true);
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', supply, true);
  view.notify('copy', { text: t(isCopied ? 'overlayCopied' : 'overlayCopyFailed') });
}
