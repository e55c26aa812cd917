import type { SiteProfile } from '../profile';

export const aiStudio: SiteProfile = {
  id: 'ai-studio',
  name: 'Google AI Studio',
  hosts: ['aistudio.google.com'],
  newChat: '/prompts/new_chat',
  conversation: '/prompts/(?!new_)([\\w-]+)',
  hints: {
    composer: ['textarea[formcontrolname="promptText"]', 'ms-prompt-box textarea'],
    send: ['ms-run-button button', 'button[aria-label="Run"]'],
    stop: ['ms-stop-button'],
    done: ['button[iconname="thumb_up"]'],
    user: ['.chat-turn-container.user'],
    assistant: ['.chat-turn-container.model'],
    reasoning: ['ms-thought-chunk', '.author-label'],
    model: ['button.model-selector-card'],
  },
  evidence: '2026-08',
};
