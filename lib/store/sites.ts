import { type Site, siteSchema } from '../sites/site';
import { database, transact } from './database';

export const allSites = async (): Promise<Site[]> => (await database()).getAll('sites');

export const readSite = async (origin: string): Promise<Site | undefined> => (await database()).get('sites', origin);

/** A site that is not stored yet starts disabled. */
export function changeSite(origin: string, change: (site: Site) => Partial<Site>): Promise<Site> {
  return transact(['sites'], async (tx) => {
    const sites = tx.objectStore('sites');
    const site = (await sites.get(origin)) ?? siteSchema.parse({ origin, enabled: false });
    const changed = { ...site, ...change(site) };
    await sites.put(changed);
    return changed;
  });
}

export const removeSite = (origin: string): Promise<void> =>
  transact(['sites'], (tx) => tx.objectStore('sites').delete(origin));
