import type { Location } from '../formats/address';
import type { Version } from '../formats/version';
import { fetchGist } from './gist';
import { lookUpRepository } from './github-listing';
import { fetchSingleFile } from './single-file';
import { lookUpSite } from './site-index';
import { Transfer, type TransferOptions } from './transfer';

function lookUp(transfer: Transfer, location: Location, known: Version): Promise<object | undefined> {
  if (location.type === 'github') return lookUpRepository(transfer, location, known);
  if (location.type === 'site') return lookUpSite(transfer, location, known);
  return location.type === 'gist'
    ? fetchGist(transfer, location.id, known)
    : fetchSingleFile(transfer, location, known);
}

/** Asks as little as will tell. It stands apart from `fetchLocation` so that the worker loads no archive reader. */
export const hasChanged = (location: Location, known: Version, options: TransferOptions = {}): Promise<boolean> =>
  Transfer.run(options, async (transfer) => !!(await lookUp(transfer, location, known)));
