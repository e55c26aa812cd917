const LONG_BLOCK = 4000;

/**
 * Runs `send` with spellchecking off, if `block` is long. Firefox keeps a live range for each line that arrives, which
 * makes a write of 2,000 lines up to ten times slower.
 */
export async function withoutSpellcheck(element: HTMLElement, block: string, send: () => Promise<void>): Promise<void> {
  if (block.length < LONG_BLOCK || !element.spellcheck) return send();
  const own = element.getAttribute('spellcheck');
  element.spellcheck = false;
  try {
    await send();
  } finally {
    if (own === null) element.removeAttribute('spellcheck');
    else element.setAttribute('spellcheck', own);
  }
}
