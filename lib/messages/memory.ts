import type { Calls } from './call';

export const memoryCalls = {} satisfies Calls;
