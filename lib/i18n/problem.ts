import type { TextKey } from './catalog';
import type { Params } from './translation';

/** Something to tell the user, in a form that survives JSON and is translated where it is shown. */
export interface Phrase {
  key: TextKey;
  params?: Params;
}

/** An expected failure, with words for the user. */
export class Problem extends Error implements Phrase {
  constructor(
    readonly key: TextKey,
    readonly params: Params = {},
  ) {
    super(`${key} ${JSON.stringify(params)}`);
  }
}

export function phraseOf(error: unknown): Phrase {
  if (error instanceof Problem) return { key: error.key, params: error.params };
  if (error instanceof Error && error.name === 'QuotaExceededError') return { key: 'errorDiskFull' };
  return { key: 'errorUnexpected', params: { detail: error instanceof Error ? error.message : String(error) } };
}
