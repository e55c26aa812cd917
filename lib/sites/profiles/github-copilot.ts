import type { SiteProfile } from '../profile';

export const githubCopilot: SiteProfile = {
  id: 'github-copilot',
  name: 'GitHub Copilot',
  hosts: ['github.com'],
  paths: '^/copilot(/|$)',
  newChat: '/copilot',
  conversation: '^/copilot/c/([\\w-]+)',
  // Class names end in a hash that changes with each build.
  hints: {
    composer: ['textarea#copilot-chat-textarea'],
    send: ['button:has(.octicon-paper-airplane)'],
    stop: ['form button:has(.octicon-square-fill)'],
    user: ['[class*="ChatMessage-module__user"]'],
    assistant: ['[class*="ChatMessage-module__ai"] .markdown-body'],
    model: ['button[class*="ModelPicker-module__menuButton"]'],
  },
  evidence: '2026-08',
};
