import type { SiteProfile } from '../profile';

export const doubao: SiteProfile = {
  id: 'doubao',
  name: 'Doubao',
  hosts: ['www.doubao.com'],
  aliases: ['doubao.com'],
  newChat: '/chat',
  conversation: '^/chat/(?!local)([\\w-]*\\d[\\w-]*)',
  hints: {
    composer: [
      '.tiptap.ProseMirror[contenteditable="true"]',
      'textarea.semi-input-textarea',
      '[data-slate-editor="true"]',
    ],
    send: ['#flow-end-msg-send', '.send-btn-wrapper'],
    stop: ['[class*="break-btn-"]'],
    user: ['[data-message-id].justify-end'],
    assistant: ['[data-message-id]:not(.justify-end) :is(.md-box-root, .flow-markdown-body)'],
    model: ['[data-valid-btn="model-select-action-btn"]'],
  },
  evidence: '2026-08',
};
