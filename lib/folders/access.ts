import { Problem } from '../i18n/problem';
import { allFolders, type KeptFolder, readFolder, removeFolder, saveFolder } from '../store/folder-handles';

export type Mode = KeptFolder['mode'];
/** `lapsed` needs a click in an extension page. `missing` needs the folder to be chosen again, as after a restore. */
export type Access = 'granted' | 'lapsed' | 'missing';

/** An ordinary grant lasts only while some page holds a handle, so each one that was read stays here. */
const held = new Map<string, FileSystemDirectoryHandle>();

async function hold(id: string): Promise<KeptFolder | undefined> {
  const folder = await readFolder(id);
  if (folder) held.set(id, folder.handle);
  else held.delete(id);
  return folder;
}

const isGranted = async (handle: FileSystemHandle, mode: Mode) =>
  (await handle.queryPermission({ mode })) === 'granted';

/** `id` is that of whatever owns the folder: a source or a project. */
export async function keepFolder(id: string, handle: FileSystemDirectoryHandle, mode: Mode = 'read'): Promise<void> {
  await saveFolder({ id, handle, mode });
  held.set(id, handle);
}

export async function forgetFolder(id: string): Promise<void> {
  await removeFolder(id);
  held.delete(id);
}

export async function accessTo(id: string, mode: Mode = 'read'): Promise<Access> {
  const folder = await hold(id);
  if (!folder) return 'missing';
  return (await isGranted(folder.handle, mode)) ? 'granted' : 'lapsed';
}

/** The handle, if it may be used now. This never prompts, and so serves the worker too. */
export async function openFolder(id: string, mode: Mode = 'read'): Promise<FileSystemDirectoryHandle> {
  const folder = await hold(id);
  if (!folder) throw new Problem('folderNotChosen');
  if (!(await isGranted(folder.handle, mode))) throw new Problem('folderLapsed', { name: folder.handle.name });
  return folder.handle;
}

/** Call this within a click. A tab shows the browser's prompt; the popup is granted without one. */
export async function requestFolder(id: string, mode?: Mode): Promise<FileSystemDirectoryHandle> {
  const folder = await hold(id);
  if (!folder) throw new Problem('folderNotChosen');
  const { handle } = folder;
  if ((await handle.requestPermission({ mode: mode ?? folder.mode })) !== 'granted') {
    throw new Problem('folderRefused', { name: handle.name });
  }
  return handle;
}

/** Every kept folder, and whether it can be read now. */
export async function keptFolders(): Promise<{ id: string; name: string; granted: boolean }[]> {
  return Promise.all(
    (await allFolders()).map(async ({ id, handle }) => {
      held.set(id, handle);
      return { id, name: handle.name, granted: await isGranted(handle, 'read') };
    }),
  );
}

/** The ids under which this very folder is kept. */
export async function idsOfFolder(handle: FileSystemDirectoryHandle): Promise<string[]> {
  const folders = await allFolders();
  const same = await Promise.all(folders.map((folder) => handle.isSameEntry(folder.handle).catch(() => false)));
  return folders.filter((_folder, index) => same[index]).map(({ id }) => id);
}
