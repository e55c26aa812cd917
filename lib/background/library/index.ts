import type { Handlers } from '../../messages/call';
import type { libraryCalls } from '../../messages/library';

export const libraryHandlers: Handlers<typeof libraryCalls> = {};
