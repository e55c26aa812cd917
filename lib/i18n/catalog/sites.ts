import type { Catalog } from '../translation';

export const sites = {} satisfies Catalog;
