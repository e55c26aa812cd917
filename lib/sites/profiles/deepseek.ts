import type { SiteProfile } from '../profile';

export const deepseek: SiteProfile = {
  id: 'deepseek',
  name: 'DeepSeek',
  hosts: ['chat.deepseek.com'],
  aliases: ['deepseek.com', 'www.deepseek.com'],
  newChat: '/',
  conversation: '^/a/chat/s/([\\w-]+)',
  hints: {
    composer: ['textarea[placeholder*="DeepSeek"]'],
    edit: ['.ds-textarea'],
    // One control both sends and stops, and only its icon tells which.
    send: ['[role="button"].ds-button--primary:has(path[d^="M8"])', '.ds-icon-button:has(path[d^="M8"])'],
    stop: ['[role="button"].ds-button--primary:has(path[d^="M2"])'],
    user: ['.ds-message:not(:has(.ds-markdown))'],
    assistant: ['.ds-message:has(.ds-markdown)'],
    reasoning: ['.ds-think-content'],
    model: ['[role="radio"][aria-checked="true"]'],
  },
  limit: 163_840,
  evidence: '2026-08',
};
