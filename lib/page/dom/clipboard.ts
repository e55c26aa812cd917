/** Needs a real click. It goes through a copy event because `navigator.clipboard` is missing on plain HTTP. */
export function copyText(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('copy', supply, true);
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', supply, true);
  return isCopied;
}
