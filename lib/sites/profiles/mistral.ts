import type { SiteProfile } from '../profile';

export const mistral: SiteProfile = {
  id: 'mistral',
  name: 'Mistral Le Chat',
  hosts: ['chat.mistral.ai'],
  aliases: ['mistral.ai'],
  newChat: '/work',
  conversation: '^/(?:work|chat)/([\\da-f-]{36})',
  hints: {
    // The canvas in a reply is a ProseMirror too.
    composer: ['div.ProseMirror[contenteditable="true"]:not([data-message-author-role] *)'],
    send: ['form:has(.ProseMirror) button[type="submit"]'],
    stop: ['form rect[rx="2"]'],
    user: ['[data-message-author-role="user"]'],
    assistant: ['[data-message-author-role="assistant"]'],
    reasoning: ['[data-message-part-type="reasoning"]'],
  },
  evidence: '2026-10',
};
