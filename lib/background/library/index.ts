import type { Handlers } from '../../messages/call';
import type { libraryCalls } from '../../messages/library';
import { allHeads, readEntry } from '../../store/library';
import { allProjects } from '../../store/projects';
import { discardUnsaved, keepUnsaved, listUnsaved, readUnsaved } from '../../store/unsaved';
import { changeEntries } from './change';
import { storeCounts, uncounted } from './counts';
import { addEntries, addStarters, cloneEntry, saveEntry } from './edit';
import { historyOf, readRevision } from './history';
import { firstHeads, searchText } from './list';
import { removeProject, saveProject } from './projects';
import { eraseEntries, restoreEntries, trashEntries, trashed } from './trash';

export const libraryHandlers: Handlers<typeof libraryCalls> = {
  'library.add': ({ entries }) => addEntries(entries),
  'library.addStarters': addStarters,
  'library.read': ({ id }) => readEntry(id),
  'library.save': ({ entry }) => saveEntry(entry),
  'library.change': ({ ids, change }) => changeEntries(ids, change),
  'library.clone': ({ id }) => cloneEntry(id),
  'library.firstHeads': firstHeads,
  'library.heads': allHeads,
  'library.searchText': ({ query }) => searchText(query),
  'library.history': ({ id }) => historyOf(id),
  'library.revision': ({ id, rev }) => readRevision(id, rev),
  'library.trash': ({ ids }) => trashEntries(ids),
  'library.trashed': trashed,
  'library.restore': ({ ids }) => restoreEntries(ids),
  'library.erase': ({ ids }) => eraseEntries(ids),
  'library.uncounted': uncounted,
  'library.storeCounts': ({ counts, publish }) => storeCounts(counts, publish),
  'unsaved.list': listUnsaved,
  'unsaved.read': ({ key }) => readUnsaved(key),
  'unsaved.keep': ({ key, form }) => keepUnsaved(key, form),
  'unsaved.discard': ({ key }) => discardUnsaved(key),
  'projects.list': () => allProjects(),
  'projects.save': ({ project }) => saveProject(project),
  'projects.remove': ({ id }) => removeProject(id),
};
