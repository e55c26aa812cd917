import type { SiteProfile } from '../profile';

export const claude: SiteProfile = {
  id: 'claude',
  name: 'Claude',
  hosts: ['claude.ai'],
  newChat: '/new',
  conversation: '^/chat/([\\w-]+)',
  hints: {
    composer: ['[data-testid="chat-input"]', 'div.ProseMirror[contenteditable="true"]'],
    send: ['[data-testid="chat-input-send"]', 'button[aria-label="Send message"]'],
    stop: [
      '[data-perf-row-streaming="true"]',
      '[data-is-streaming="true"]',
      '[data-testid="chat-input-stop"]',
      'button[aria-label="Stop response"]',
    ],
    user: ['[data-testid="user-message"]'],
    assistant: ['[data-testid="assistant-message"]', '.font-claude-response'],
    reasoning: ['[data-cds="TurnStatus"]', '.sr-only', '[role="status"]'],
    model: ['[data-testid="model-selector-dropdown"]'],
  },
  pasteBecomesFile: true,
  evidence: '2026-11',
};
