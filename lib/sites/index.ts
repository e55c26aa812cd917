import type { SiteProfile } from './profile';

export const PROFILES: SiteProfile[] = [];

/** The profile of a known host, or else those that a page can be recognised as by its markup. */
export function profilesFor(origin: string): SiteProfile[] {
  const { hostname } = new URL(origin);
  const known = PROFILES.filter((profile) => profile.hosts.includes(hostname));
  return known.length > 0 ? known : PROFILES.filter((profile) => profile.marker);
}
