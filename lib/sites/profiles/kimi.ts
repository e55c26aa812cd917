import type { SiteProfile } from '../profile';

export const kimi: SiteProfile = {
  id: 'kimi',
  name: 'Kimi',
  hosts: ['www.kimi.com', 'www.kimi.ai'],
  alsoLandsOn: ['www.kimi.ai'],
  aliases: ['kimi.com', 'kimi.ai'],
  newChat: '/',
  conversation: '^/chat/(?!history)([\\w-]+)',
  hints: {
    composer: ['.chat-input-editor[contenteditable="true"]'],
    send: ['.send-button-container:not(.disabled):not(.stop)'],
    stop: ['.send-button-container.stop', '.is-generating'],
    user: ['.segment-user .user-content'],
    assistant: ['.segment-assistant .segment-content-box'],
    reasoning: ['.thinking-container', '.toolcall-container'],
    model: ['.current-model .model-name'],
  },
  evidence: '2026-08',
};
