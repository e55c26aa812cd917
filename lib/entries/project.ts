import { z } from './zod';

export const projectSchema = z.object({
  id: z.string().min(1),
  name: z.string().trim().min(1).max(100),
  /** A chat whose address starts with one of these belongs to the project. */
  urlPrefixes: z.array(z.string().min(1)).default([]),
});

export type Project = z.output<typeof projectSchema>;

/** A prefix ends at a boundary, so `/client-a` does not claim `/client-ab`. */
const isUnder = (url: string, prefix: string) =>
  url.startsWith(prefix) && (/[/?#=&-]$/.test(prefix) || /^$|^[/?#&]/.test(url.slice(prefix.length)));

/** The project with the longest prefix of `url`. */
export function projectAt(projects: Project[], url: string): Project | undefined {
  return projects
    .flatMap((project) => project.urlPrefixes.map((prefix) => ({ project, prefix })))
    .filter(({ prefix }) => isUnder(url, prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length)[0]?.project;
}
