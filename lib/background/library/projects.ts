import type { Project } from '../../entries/project';
import { foldCase } from '../../entries/search';
import { Problem } from '../../i18n/problem';
import { database } from '../../store/database';
import { changeLibrary, trashEntry } from '../../store/library';

export const allProjects = async (): Promise<Project[]> =>
  (await (await database()).getAll('projects')).sort((a, b) => a.name.localeCompare(b.name));

export function saveProject(project: Project): Promise<void> {
  return changeLibrary(async (tx) => {
    const projects = tx.objectStore('projects');
    for (const { id, name, urlPrefixes } of await projects.getAll()) {
      if (id === project.id) continue;
      if (foldCase(name) === foldCase(project.name)) throw new Problem('projectsNameTaken', { name });
      const prefix = urlPrefixes.find((other) => project.urlPrefixes.includes(other));
      if (prefix) throw new Problem('projectsPrefixTaken', { prefix, name });
    }
    await projects.put(project);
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
