import type { SiteProfile } from '../profile';

export const huggingchat: SiteProfile = {
  id: 'huggingchat',
  name: 'HuggingChat',
  hosts: ['huggingface.co'],
  paths: '^/chat(/?$|/(conversation|models|r)/)',
  newChat: '/chat',
  conversation: '^/chat/conversation/([\\w-]+)',
  hints: {
    composer: ['form:has(button[name="submit"], button.stop-generating-btn) textarea'],
    send: ['button[type="submit"][name="submit"]'],
    stop: ['button.stop-generating-btn'],
    user: ['[data-message-type="user"]'],
    assistant: ['[data-message-role="assistant"]'],
    reasoning: ['[data-exclude-from-copy]'],
    // The link itself reads "Model: x".
    model: ['a.inline-flex[href^="/chat/settings/"] > .truncate'],
  },
  pasteBecomesFile: true,
  evidence: '2026-08',
};
