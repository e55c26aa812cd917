import type { Catalog } from '../translation';

export const memory = {} satisfies Catalog;
