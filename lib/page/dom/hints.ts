import type { Hints } from '../../sites/profile';

/** What the sensors are told of a site. Any of it may be stale. */
export interface SiteHints {
  /** Selectors, best first. */
  hints(name: keyof Hints): string[];
  /** Only those that the user pointed at. */
  pointed(name: keyof Hints): string[];
  readonly isOnChatPath: boolean;
}
