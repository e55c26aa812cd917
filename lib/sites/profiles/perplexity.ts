import type { SiteProfile } from '../profile';

export const perplexity: SiteProfile = {
  id: 'perplexity',
  name: 'Perplexity',
  hosts: ['www.perplexity.ai', 'perplexity.ai'],
  newChat: '/',
  conversation: '^/(?:search|session)/(?!new\\b)([\\w.-]+)',
  hints: {
    composer: ['#ask-input', '[data-lexical-editor="true"]'],
    send: ['button[aria-label="Submit"]'],
    stop: ['button[aria-label*="Stop"]'],
    user: ['[class~="group/user-bubble"]', '[data-message-bubble="right"]', '[class~="group/query"]'],
    assistant: ['[data-workflow-final-text]', '.prose[data-renderer="lm"]'],
    reasoning: ['.citation'],
  },
  // Not measured: another tool switches to a file here.
  limit: 39_000,
  pasteBecomesFile: true,
  // The message is a search query, which an index of skills would pull off its topic.
  defaults: { manifest: 'off' },
  evidence: '2026-10',
};
