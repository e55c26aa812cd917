import fuzzysort from 'fuzzysort';

/** Below this, the letters of a query are merely scattered over a long path. */
const LEAST_SCORE = 0.2;

export type PathFinder = (query: string, limit: number) => string[];

/** Finds paths by fuzzy match, best first. */
export function pathFinder(paths: string[]): PathFinder {
  const prepared = fuzzysort.snapshot(paths);
  return (query, limit) => fuzzysort.go(query, prepared, { limit, threshold: LEAST_SCORE }).map(({ target }) => target);
}
