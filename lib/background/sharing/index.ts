import type { Handlers } from '../../messages/call';
import type { sharingCalls } from '../../messages/sharing';

export const sharingHandlers: Handlers<typeof sharingCalls> = {};
