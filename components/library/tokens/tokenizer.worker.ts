import type { Entry } from '@/lib/entries/entry';
import { costOf } from '@/lib/prompt/sections';
import { countTokens } from './count-tokens';

addEventListener('message', ({ data }: MessageEvent<Entry[]>) => {
  postMessage(data.map((entry) => costOf(entry, countTokens)));
});
