import type { Handlers } from '../../messages/call';
import type { memoryCalls } from '../../messages/memory';

export const memoryHandlers: Handlers<typeof memoryCalls> = {};
