import { Problem } from '../i18n/problem';
import type { Mode } from './access';

/** A drop of a folder that the browser protects never settles. */
const BLOCKED_MS = 6000;

/** Firefox has no folder handles. */
export const hasFolderHandles = (): boolean => 'showDirectoryPicker' in globalThis;

/** A picked symbolic link looks like a folder until it is listed. */
async function listable(handle: FileSystemDirectoryHandle): Promise<FileSystemDirectoryHandle> {
  try {
    await handle.keys().next();
    return handle;
  } catch {
    throw new Problem('folderIsNotOne', { name: handle.name });
  }
}

/** Call this within a click, in a tab: the dialog closes the popup. Undefined if the user cancels. */
export async function pickFolder(mode: Mode = 'read'): Promise<FileSystemDirectoryHandle | undefined> {
  try {
    return await listable(await showDirectoryPicker({ mode }));
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    throw error;
  }
}

/** Call this within the drop event: the browser empties `transfer` after it. */
export async function droppedFolder(transfer: DataTransfer): Promise<FileSystemDirectoryHandle> {
  const [item, ...others] = [...transfer.items].filter(({ kind }) => kind === 'file');
  if (!item || others.length > 0) throw new Problem('folderOneAtATime');
  const handle = await Promise.race([
    item.getAsFileSystemHandle().catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, BLOCKED_MS, null)),
  ]);
  if (!handle) throw new Problem('folderBlocked');
  if (handle.kind !== 'directory') throw new Problem('folderIsNotOne', { name: handle.name });
  return listable(handle);
}
