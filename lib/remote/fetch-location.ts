import { z } from '../entries/zod';
import type { Location } from '../formats/address';
import { Allowance } from '../formats/allowance';
import { LIMITS } from '../formats/limits';
import { isArchive, isLitter, isMedia } from '../formats/paths';
import { Problem } from '../i18n/problem';
import { fetchFile } from './fetch-file';

export interface PickedFile {
  path: string;
  blob: Blob;
}

const AT_ONCE = 6;
const treeSchema = z.object({
  truncated: z.boolean().default(false),
  tree: z.array(z.object({ path: z.string(), type: z.string(), size: z.number().default(0) })),
});

const encoded = (path: string) => path.split('/').map(encodeURIComponent).join('/');

/** Tries each way to split `rest` into a branch and a folder. */
async function listFolder(repository: string, rest: string[], signal: AbortSignal) {
  for (let length = 1; ; length++) {
    const branch = encoded(rest.slice(0, length).join('/'));
    try {
      const answer = await fetchFile(
        `https://api.github.com/repos/${repository}/git/trees/${branch}?recursive=1`,
        signal,
      );
      const listing = await new Response(answer).json().then(
        (json) => treeSchema.safeParse(json).data,
        () => undefined,
      );
      if (!listing) throw new Problem('formatWebPage');
      if (listing.truncated) throw new Problem('formatTooManyFiles', { limit: LIMITS.files });
      return { branch, folder: rest.slice(length), tree: listing.tree };
    } catch (error) {
      if (length === rest.length || !(error instanceof Problem) || error.key !== 'remoteNotFound') throw error;
    }
  }
}

/** File by file, since the whole repository may be far larger than the folder. */
async function fetchFolder(repository: string, rest: string[], signal: AbortSignal): Promise<PickedFile[]> {
  const { branch, folder, tree } = await listFolder(repository, rest, signal);
  const prefix = folder.map((part) => `${part}/`).join('');
  const listed = tree.filter(({ path, type }) => type === 'blob' && path.startsWith(prefix) && !isLitter(path));
  if (listed.length === 0) throw new Problem('remoteNotFound', { host: 'github.com' });
  const isWanted = (path: string) => !isMedia(path) || isArchive(path);
  new Allowance().spend(
    listed.length,
    listed.reduce((sum, { path, size }) => sum + (isWanted(path) ? size : 0), 0),
  );
  const files: PickedFile[] = [];
  for (let start = 0; start < listed.length; start += AT_ONCE) {
    const batch = listed.slice(start, start + AT_ONCE).map(async ({ path }) => ({
      path: `${repository.split('/')[1]}/${path}`,
      blob: isWanted(path)
        ? await fetchFile(`https://raw.githubusercontent.com/${repository}/${branch}/${encoded(path)}`, signal)
        : new Blob(),
    }));
    files.push(...(await Promise.all(batch)));
  }
  return files;
}

export async function fetchLocation(location: Location, signal: AbortSignal): Promise<PickedFile[]> {
  if (location.type === 'github-folder') return fetchFolder(location.repository, location.rest, signal);
  return [{ path: location.name, blob: await fetchFile(location.url, signal) }];
}
