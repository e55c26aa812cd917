import type { Child, WritableDisk } from '../files/disk';
import { fileName, folderOf } from '../formats/paths';
import { fileAt, isAbsent, removeFileAt, writeFileAt } from './paths';

function unlessAbsent(error: unknown): undefined {
  if (!isAbsent(error)) throw error;
}

/** A folder on disk, through its handle. */
export function handleDisk(root: FileSystemDirectoryHandle): WritableDisk {
  // Each step of a path is a round trip to the browser, so the folders on the way are kept.
  const folders = new Map([['', root]]);

  async function folderAt(path: string): Promise<FileSystemDirectoryHandle> {
    const folder = folders.get(path) ?? (await (await folderAt(folderOf(path))).getDirectoryHandle(fileName(path)));
    folders.set(path, folder);
    return folder;
  }

  async function list(path: string): Promise<Child[]> {
    const children: Child[] = [];
    for await (const { name, kind } of (await folderAt(path)).values()) {
      children.push({ name, isFolder: kind === 'directory' });
    }
    return children;
  }

  return {
    list: (path) => list(path).catch(unlessAbsent),
    open: (path) => folderAt(folderOf(path)).then((folder) => fileAt(folder, fileName(path)), unlessAbsent),
    write: (path, bytes) => writeFileAt(root, path, bytes),
    remove: (path) =>
      removeFileAt(root, path).catch((error: unknown) => {
        const isFullFolder = error instanceof Error && error.name === 'InvalidModificationError';
        if (!isFullFolder) unlessAbsent(error);
      }),
  };
}
