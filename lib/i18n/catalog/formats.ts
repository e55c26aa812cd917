import type { Catalog } from '../translation';

export const formats = {} satisfies Catalog;
