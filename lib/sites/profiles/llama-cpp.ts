import type { SiteProfile } from '../profile';

export const llamaCpp: SiteProfile = {
  id: 'llama-cpp',
  name: 'llama.cpp',
  hosts: [],
  marker: '[data-slot="input-area"]',
  newChat: '/#/',
  conversation: '#/chat/([\\w-]+)',
  hints: {
    composer: ['[data-slot="input-area"] :is(textarea, [contenteditable="true"])', '.chat-form-input'],
    send: ['form:has([data-slot="input-area"]) button[type="submit"]'],
    stop: ['form button:has(.lucide-square)'],
    user: ['[aria-label="User message with actions"]'],
    assistant: ['[aria-label="Assistant message with actions"] .markdown-content'],
  },
  pasteBecomesFile: true,
  evidence: '2026-12',
};
