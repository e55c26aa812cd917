import type { Catalog } from '../translation';

export const sharing = {} satisfies Catalog;
