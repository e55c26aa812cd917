import { folderOf, isSkillFile } from './paths';
import type { Source } from './reading';

/** A file to read. If it is a `SKILL.md` whose folder is known, `beside` has the other files in that folder. */
export interface SkillFolder {
  main: Source;
  folder: string;
  beside?: Source[];
}

/** Gives each file to the nearest skill above it, and leaves the others on their own, in their order. */
export function groupSkills(sources: Source[]): SkillFolder[] {
  const items = sources.map((main): SkillFolder => ({ main, folder: folderOf(main.path) }));
  const skills = new Map<string, SkillFolder>();
  for (const item of items) {
    if (!item.folder || !isSkillFile(item.main.path)) continue;
    item.beside = [];
    skills.set(item.folder, item);
  }
  return items.filter((item) => {
    let { folder } = item;
    while (folder && !skills.has(folder)) folder = folderOf(folder);
    if (item.beside || !folder) return true;
    skills.get(folder)?.beside?.push(item.main);
    return false;
  });
}
