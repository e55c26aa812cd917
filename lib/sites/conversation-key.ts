import type { SiteProfile } from './profile';

export interface UrlKey {
  key: string;
  /** The site's profile says that this names one conversation. */
  proven: boolean;
  /** The address reads like that of one conversation, though no profile says so. */
  isLikely?: boolean;
}

const looksLikeId = (segment: string) =>
  /\d/.test(segment) ? !/^v\d+$/.test(segment) : segment.length >= 16 || /[a-z][A-Z].*[A-Z]/.test(segment);

/** What an address says about which conversation it shows, if anything. */
export function conversationKey(href: string, profile?: SiteProfile): UrlKey | null {
  const { pathname, hash, searchParams } = new URL(href);
  const id = profile?.conversation && new RegExp(profile.conversation).exec(pathname + hash)?.[1];
  if (id) return { key: id, proven: true };
  const route = pathname.replace(/\/$/, '') + (/^#[/!]|^#[\w-]*\d/.test(hash) ? hash : '');
  // `/u/1` picks an account.
  const segments = route.replace(/^\/u\/\d+/, '').split(/[/#?&=]/);
  const ids = [...searchParams].filter(
    ([name, value]) => value && /^(c|id|(chat|conv|conversation|session|thread|topic)[-_]?(id)?)$/i.test(name),
  );
  if (ids.length === 0 && !segments.some(looksLikeId)) return null;
  const key = [route, ...ids.map((pair) => pair.join('='))].join('?').slice(0, 2000);
  return { key, proven: false, ...(/\/(c|conversations?|threads?)\/[^/]+$/.test(route) && { isLikely: true }) };
}
