import type { SiteProfile } from '../profile';

export const qwen: SiteProfile = {
  id: 'qwen',
  name: 'Qwen',
  hosts: ['chat.qwen.ai'],
  aliases: ['qwen.ai'],
  newChat: '/',
  conversation: '^/c/([\\da-f-]{36})',
  hints: {
    composer: ['textarea.message-input-textarea', 'textarea#chat-input'],
    send: ['button.send-button'],
    stop: ['button.stop-button'],
    user: ['.qwen-chat-message-user .user-message-content'],
    assistant: ['.qwen-chat-message-assistant .response-message-content'],
    reasoning: ['.qwen-chat-thinking-status-card'],
    model: ['#qwen-chat-header-left [class*="model-selector-text"]'],
  },
  limit: 131_072,
  evidence: '2026-08',
};
