import type { Project } from '../../entries/project';
import { foldCase } from '../../entries/search';
import { Problem } from '../../i18n/problem';
import { changeLibrary, trashEntry } from '../../store/library';
import { allProjects } from '../../store/projects';

export function saveProject(project: Project): Promise<void> {
  return changeLibrary(async (tx) => {
    for (const { id, name, urlPrefixes } of await allProjects(tx)) {
      if (id === project.id) continue;
      if (foldCase(name) === foldCase(project.name)) throw new Problem('projectsNameTaken', { name });
      const prefix = urlPrefixes.find((other) => project.urlPrefixes.includes(other));
      if (prefix) throw new Problem('projectsPrefixTaken', { prefix, name });
    }
    await tx.objectStore('projects').put(project);
  });
}

export function removeProject(projectId: string): Promise<string[]> {
  return changeLibrary(async (tx) => {
    const heads = await tx.objectStore('heads').getAll();
    const ids = heads.filter(({ scope }) => scope.type === 'project' && scope.id === projectId).map(({ id }) => id);
    await Promise.all(ids.map((id) => trashEntry(tx, id)));
    await tx.objectStore('projects').delete(projectId);
    return ids;
  });
}
