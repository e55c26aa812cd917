import type { Outline } from '../../formats/plan/match';
import { allHeads } from '../../store/library';
import { allPacks } from '../../store/packs';
import { allProjects } from '../../store/projects';

export async function outline(): Promise<Outline> {
  const [heads, projects, packs] = await Promise.all([allHeads(), allProjects(), allPacks()]);
  const listed = heads.map(({ id, name, title, scope, pack, tags }) => ({ id, name, title, scope, pack, tags }));
  return { listed, projects, packs };
}
