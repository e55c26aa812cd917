import type { Catalog } from '../translation';

export const overlay = {} satisfies Catalog;
