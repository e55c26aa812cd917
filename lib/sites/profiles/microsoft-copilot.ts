import type { SiteProfile } from '../profile';

export const microsoftCopilot: SiteProfile = {
  id: 'microsoft-copilot',
  name: 'Microsoft Copilot',
  hosts: ['copilot.com', 'www.copilot.com', 'copilot.cloud.microsoft', 'm365.cloud.microsoft', 'copilot.microsoft.com'],
  alsoLandsOn: ['www.copilot.com', 'copilot.cloud.microsoft', 'm365.cloud.microsoft'],
  // The same hosts serve the rest of Microsoft 365.
  paths: '^/($|chats?(/|$))',
  newChat: '/chat',
  conversation: '^/(?:chat/conversation|chats)/([\\w-]+)',
  // The last selector of a list is for the app that copilot.microsoft.com served until October 2026.
  hints: {
    composer: ['#m365-chat-editor-target-element', 'textarea#userInput'],
    send: [
      'button.fai-SendButton:not([aria-label*="Stop"])',
      'button[aria-label="Send"]',
      '[data-testid="submit-button"]',
    ],
    stop: ['button.fai-SendButton[aria-label*="Stop"]', '[data-testid="stop-button"]'],
    user: ['[data-testid="chatQuestion"] [data-testid="chatOutput"]', '[data-content="user-message"]'],
    assistant: ['[data-testid="markdown-reply"]', '[data-content="ai-message"]'],
    model: ['#gptModeSwitcher'],
  },
  evidence: '2026-11',
};
