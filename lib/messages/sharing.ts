import type { Calls } from './call';

export const sharingCalls = {} satisfies Calls;
