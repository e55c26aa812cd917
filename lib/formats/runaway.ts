import { Problem } from '../i18n/problem';
import { LIMITS } from './limits';

/** Aliases let a few lines stand for gigabytes, or for a value that holds itself. */
export function checkSize(value: unknown, { most = Number.POSITIVE_INFINITY, deepest = LIMITS.nesting } = {}): void {
  let size = 0;
  const visit = (item: unknown, depth: number) => {
    size += typeof item === 'string' ? item.length + 1 : 1;
    if (size > most || depth > deepest) throw new Problem('formatRunaway');
    if (typeof item !== 'object' || !item) return;
    for (const [key, child] of Object.entries(item)) {
      size += Array.isArray(item) ? 0 : key.length;
      visit(child, depth + 1);
    }
  };
  visit(value, 0);
}
