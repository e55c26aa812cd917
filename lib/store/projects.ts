import { type Project, projectSchema } from '../entries/project';
import { database, type Transaction } from './database';
import { withSoundFields } from './sound-fields';

/** By name. */
export async function allProjects(tx?: Transaction): Promise<Project[]> {
  const records = await (tx ? tx.objectStore('projects').getAll() : (await database()).getAll('projects'));
  return records
    .map((project) => withSoundFields(projectSchema, project, { name: project.id, urlPrefixes: [] }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
