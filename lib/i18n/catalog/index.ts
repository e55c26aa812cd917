import { commands } from './commands';
import { core } from './core';
import { dialogs } from './dialogs';
import { editor } from './editor';
import { formats } from './formats';
import { library } from './library';
import { memory } from './memory';
import { overlay } from './overlay';
import { sharing } from './sharing';
import { sites } from './sites';

/** Only the build imports this value. At run time the browser serves the texts from `_locales`. */
export const catalogs = [commands, core, dialogs, editor, formats, library, memory, overlay, sharing, sites];

type KeysOf<T> = T extends unknown ? keyof T : never;
export type TextKey = KeysOf<
  | typeof commands
  | typeof core
  | typeof dialogs
  | typeof editor
  | typeof formats
  | typeof library
  | typeof memory
  | typeof overlay
  | typeof sharing
  | typeof sites
>;
