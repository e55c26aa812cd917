import type { Catalog } from '../translation';

export const library = {} satisfies Catalog;
