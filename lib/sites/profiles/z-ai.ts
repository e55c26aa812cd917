import type { SiteProfile } from '../profile';

export const zAi: SiteProfile = {
  id: 'z-ai',
  name: 'Z.ai',
  hosts: ['chat.z.ai'],
  aliases: ['z.ai'],
  newChat: '/',
  conversation: '^/c/([\\da-f-]{36})',
  hints: {
    composer: ['textarea#chat-input'],
    send: ['#send-message-button'],
    // The stop button has no mark of its own: a reply is running while the send button is missing.
    stop: ['form:has(#chat-input):not(:has(#send-message-button))'],
    user: ['.user-message .chat-user'],
    assistant: ['.chat-assistant'],
    reasoning: ['.thinking-chain-container', '.thinking-block'],
    model: ['button.modelSelectorButton'],
  },
  evidence: '2026-08',
};
