import type { SiteProfile } from '../profile';

export const chatgpt: SiteProfile = {
  id: 'chatgpt',
  name: 'ChatGPT',
  hosts: ['chatgpt.com', 'chat.openai.com'],
  newChat: '/',
  // A temporary id, `local-chatgpt%3A…` or `WEB:…`, can come first.
  conversation: '/c/([\\da-f-]{36})(?![\\w-])',
  // Two front ends are in use. In each list the newer comes first.
  hints: {
    composer: [
      'form[data-chatgpt-composer] [contenteditable="true"][role="textbox"]',
      '[data-composer-markdown]',
      '#prompt-textarea',
      'textarea#mobile-composer-prompt',
    ],
    send: [
      'form[data-chatgpt-composer] button[type="submit"]',
      '[data-testid="send-button"]',
      '#composer-submit-button:not([data-testid="stop-button"])',
      '[data-composer-submit]',
    ],
    stop: ['form[data-chatgpt-composer] button[aria-label*="Stop"]', '[data-testid="stop-button"]'],
    done: ['.turn-action-controls', '[data-testid="copy-turn-action-button"]'],
    user: ['[data-user-message-bubble]', '[data-message-author-role="user"]'],
    assistant: ['[data-markdown-text-style="assistant-message"]', '[data-message-author-role="assistant"]'],
    reasoning: ['.sr-only', '[data-markdown-copy="exclude"]'],
    model: ['button[data-codex-intelligence-trigger]', 'button.__composer-pill[aria-haspopup="menu"]'],
  },
  limit: 139_000,
  pasteBecomesFile: true,
  evidence: '2026-11',
};
