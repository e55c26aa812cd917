import { beforeInputEditor } from './before-input';
import type { Editor } from './editor';
import { fallbacks } from './fallbacks';

/** Draft.js too. `insertText` would change only the DOM here, which a read-back cannot tell from success. */
export const slateEditor = (element: HTMLElement): Editor => beforeInputEditor(element, fallbacks('paste-text'));
