import type { IDBPDatabase } from 'idb';

export function createStores(db: IDBPDatabase): void {
  for (const name of ['entries', 'projects', 'proposals', 'packs', 'imports', 'staging']) {
    db.createObjectStore(name, { keyPath: 'id' });
  }
  db.createObjectStore('heads', { keyPath: 'id' }).createIndex('name', 'name');
  db.createObjectStore('revisions', { keyPath: ['id', 'rev'] });
  db.createObjectStore('trash', { keyPath: 'entry.id' });
  db.createObjectStore('sites', { keyPath: 'origin' });
  const conversations = db.createObjectStore('conversations', { keyPath: 'id' });
  conversations.createIndex('place', ['site', 'key']);
  conversations.createIndex('site', 'site');
  db.createObjectStore('meta');
}
