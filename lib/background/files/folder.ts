import type { WritableDisk } from '../../files/disk';
import type { Link } from '../../files/link';
import { type PathFinder, pathFinder } from '../../files/path-finder';
import { ProjectFolder, type SeenNames } from '../../files/project-folder';
import type { Progress } from '../../files/search';
import { type Mode, openFolder } from '../../folders/access';
import { handleDisk } from '../../folders/disk';
import { snapshotDisk } from '../../folders/snapshot';
import { Problem } from '../../i18n/problem';

/** The picker's paths are listed again, in the background, when they are older than this. */
const FRESH_MS = 20_000;

/** What the worker remembers of a folder while it runs. */
interface Memory {
  seen: SeenNames;
  finder?: PathFinder;
  listedAt: number;
  listing?: { done: Promise<void>; found: number };
  search?: Progress;
}

const memories = new Map<string, Memory>();

export function memoryOf({ project }: Link): Memory {
  const memory = memories.get(project) ?? { seen: new Map(), listedAt: 0 };
  memories.set(project, memory);
  return memory;
}

export const forgetPaths = (project: string): void => void memories.delete(project);

export async function diskOf({ project, snapshot, name }: Link, mode: Mode): Promise<WritableDisk> {
  if (snapshot) return snapshotDisk(snapshot.id);
  const root = await openFolder(project, mode);
  // A folder that was moved keeps its grant, and would otherwise look like an empty one.
  await root
    .keys()
    .next()
    .catch(() => Promise.reject(new Problem('filesFolderGone', { name })));
  return handleDisk(root);
}

export const folderOf = async (link: Link): Promise<ProjectFolder> =>
  new ProjectFolder(await diskOf(link, 'read'), memoryOf(link).seen);

/** Starts listing every path for the picker, unless the list is fresh. */
export function refreshPaths(memory: Memory, folder: ProjectFolder): void {
  if (memory.listing || Date.now() - memory.listedAt < FRESH_MS) return;
  const done = folder
    .walk('', (found) => Object.assign(memory.listing ?? {}, { found }))
    .then((paths = []) => {
      memory.finder = pathFinder(paths);
    }, console.error)
    .finally(() => Object.assign(memory, { listing: undefined, listedAt: Date.now() }));
  memory.listing = { done, found: 0 };
}
