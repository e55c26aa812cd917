import type { Calls } from './call';

export const libraryCalls = {} satisfies Calls;
