import type { SiteProfile } from '../profile';

export const grok: SiteProfile = {
  id: 'grok',
  name: 'Grok',
  hosts: ['grok.com'],
  newChat: '/',
  conversation: '^/c/([\\w-]+)',
  hints: {
    composer: ['[data-testid="chat-input"] :is([contenteditable="true"], textarea)', '.tiptap.ProseMirror'],
    send: ['button[data-testid="chat-submit"]'],
    stop: ['form button[aria-label*="Stop"]'],
    user: ['[data-testid="user-message"]'],
    assistant: ['[data-testid="assistant-message"]'],
    reasoning: ['.thinking-container'],
    model: ['#model-select-trigger'],
  },
  evidence: '2026-08',
};
