import chatUi from './apps/chat-ui.mjs';
import hollama from './apps/hollama.mjs';
import koboldLite from './apps/kobold-lite.mjs';
import lobeEditor from './apps/lobe-editor.mjs';
import nextchat from './apps/nextchat.mjs';
import sillytavern from './apps/sillytavern.mjs';

/**
 * Each says how to start an app and where its controls are. It has `packages` to install from npm, or a `source` that
 * the user brings ready to run: its repository, the commit that was tried, and a file that shows it to be ready.
 */
export const APPS = [sillytavern, lobeEditor, chatUi, nextchat, hollama, koboldLite];
