import type { Outline } from '../../sources/library';
import { allHeads } from '../../store/library';
import { allProjects } from '../../store/projects';

export async function outline(): Promise<Outline> {
  const [heads, projects] = await Promise.all([allHeads(), allProjects()]);
  const listed = heads.map(({ id, name, title, scope, pack, tags }) => ({ id, name, title, scope, pack, tags }));
  return { listed, projects };
}
