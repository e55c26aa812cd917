import { type Project, projectSchema } from '../entries/project';
import { foldCase } from '../entries/search';
import type { Found, Reading } from '../formats/reading';

/** The library's own project for another library's: the one with the same id, or else the same name. */
export function sameProjectIn(known: Project[]): (project: Project) => Project | undefined {
  const byId = new Map(known.map((project) => [project.id, project]));
  const byName = new Map(known.map((project) => [foldCase(project.name), project]));
  return ({ id, name }) => byId.get(id) ?? byName.get(foldCase(name));
}

/** Moves what was found into the library's own projects. Those that it lacks are `added`. */
export function placeInProjects({ found, projects }: Reading, known: Project[]) {
  const given = new Map(projects.map((project) => [project.id, project]));
  const added = new Map<string, Project>();
  const ownOf = sameProjectIn(known);
  const placed = found.map((item): Found => {
    const { scope } = item.draft;
    if (scope.type !== 'project') return item;
    const project =
      given.get(scope.id) ?? projectSchema.parse({ id: scope.id, name: scope.id.trim().slice(0, 100) || '?' });
    const own = ownOf(project);
    if (!own) added.set(project.id, project);
    return { ...item, draft: { ...item.draft, scope: { type: 'project', id: (own ?? project).id } } };
  });
  return { placed, added: [...added.values()] };
}
