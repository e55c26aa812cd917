import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export interface KeptFolder {
  id: string;
  handle: FileSystemDirectoryHandle;
  /** The access that a renewal asks for. */
  mode: 'read' | 'readwrite';
}

interface Schema extends DBSchema {
  folders: { key: string; value: KeptFolder };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/**
 * A handle fits in no message and no backup, and means nothing in another profile. So handles have a database of their
 * own, which extension pages open as well as the worker.
 */
function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>('sigil-folders', 1, {
    upgrade: (db) => void db.createObjectStore('folders', { keyPath: 'id' }),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export const readFolder = async (id: string): Promise<KeptFolder | undefined> => (await database()).get('folders', id);

export const allFolders = async (): Promise<KeptFolder[]> => (await database()).getAll('folders');

/** Unlike reading the handles, this does not make the caller a holder of their grants. */
export const countFolders = async (): Promise<number> => (await database()).count('folders');

export async function saveFolder(folder: KeptFolder): Promise<void> {
  await (await database()).put('folders', folder);
}

export const removeFolder = async (id: string): Promise<void> => (await database()).delete('folders', id);
