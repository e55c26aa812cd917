import type { Project } from '../../entries/project';
import type { Found, Reading } from '../reading';

const byId = (projects: Project[]) => new Map(projects.map((project) => [project.id, project]));

/** A project is the library's own if it has the same id or the same name. The others are `added`. */
export function placeInProjects({ found, projects }: Reading, known: Project[]) {
  const [given, own, added] = [byId(projects), byId(known), byId([])];
  const ownByName = new Map(known.map((project) => [project.name, project]));
  const placed = found.map((item): Found => {
    const { scope } = item.draft;
    if (scope.type !== 'project') return item;
    const project = given.get(scope.id) ?? { id: scope.id, name: scope.id.slice(0, 100), urlPrefixes: [] };
    const same = own.get(project.id) ?? ownByName.get(project.name);
    if (!same) added.set(project.id, project);
    return { ...item, draft: { ...item.draft, scope: { type: 'project', id: (same ?? project).id } } };
  });
  return { placed, added: [...added.values()] };
}
