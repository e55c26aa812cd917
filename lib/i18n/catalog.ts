import type en from './languages/en';
import type { Text } from './translation';

export type TextKey = keyof typeof en;

/** Another language has exactly the keys of English. */
export type Translation = Record<TextKey, Text>;
