import type { SiteProfile } from '../profile';

export const gemini: SiteProfile = {
  id: 'gemini',
  name: 'Gemini',
  hosts: ['gemini.google.com'],
  newChat: '/app',
  conversation: '/(?:app|gem/[\\w-]+)/([\\da-f-]{8,})',
  hints: {
    composer: ['rich-textarea .ql-editor[contenteditable="true"]'],
    send: ['.send-button:not(.stop)', 'button[aria-label="Send message"]'],
    stop: ['.send-button.stop', 'mat-icon[fonticon="stop"]'],
    user: ['user-query'],
    assistant: ['model-response'],
    reasoning: ['model-thoughts', '.thoughts-container', 'thinking-overlay', '.cdk-visually-hidden'],
    model: ['[data-test-id="bard-mode-menu-button"]', '.input-area-switch-label'],
  },
  // Reported for free plans, where the server cuts the end off without a word.
  limit: 30_000,
  evidence: '2026-10',
};
