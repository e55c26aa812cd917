/** Overrides an element's styles, and returns the way back. */
export function restyle(element: HTMLElement, styles: Record<string, string>): () => void {
  const { style } = element;
  const before = Object.keys(styles).map(
    (name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)] as const,
  );
  for (const [name, value] of Object.entries(styles)) style.setProperty(name, value, 'important');
  return () => {
    for (const [name, value, priority] of before) style.setProperty(name, value, priority);
    if (!element.getAttribute('style')) element.removeAttribute('style');
  };
}
