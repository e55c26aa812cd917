// The project's own code that the token rows need. Vitest imports this as it is, and the benchmark bundles it first.
export { countTokens } from '@/components/library/tokens/count-tokens';
export { draftSchema } from '@/lib/entries/entry';
export { visibleAt } from '@/lib/entries/visibility';
export { compose } from '@/lib/prompt/compose';
export { newConversation } from '@/lib/prompt/conversation';
export { estimateTokens } from '@/lib/prompt/estimate';
export { costOf } from '@/lib/prompt/sections';
export { select } from '@/lib/prompt/select';
export { WORDING } from '@/lib/prompt/wording';
export { DEFAULT_SETTINGS } from '@/lib/sites/settings';
