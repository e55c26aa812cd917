/**
 * Nothing of one project reaches another's chat unless the user chose that, seeing both names. A chat, and whatever
 * leaves it, carries a `Membership`, and `cross` is the only way to change one.
 */
export interface Membership {
  project: string | null;
  /** Other projects whose material it holds. Each is here because the user chose that. */
  formerProjects: string[];
}

const projectsIn = ({ project, formerProjects }: Membership) => [...(project ? [project] : []), ...formerProjects];

/** The projects that the user must be shown before this material goes to a chat of `to`, or of no project. */
export const crossedBy = (from: Membership, to: string | null): string[] =>
  to === from.project ? [] : projectsIn(from).filter((id) => id !== to);

/** The material's membership once it is in `to`, or undefined unless the user was `shown` every project that it leaves. */
export function cross(from: Membership, to: string | null, shown: string[] = []): Membership | undefined {
  if (to === from.project) return { project: to, formerProjects: from.formerProjects };
  const crossed = crossedBy(from, to);
  return crossed.every((id) => shown.includes(id)) ? { project: to, formerProjects: crossed } : undefined;
}

/** Whether `chat` may be given `material` with no further choice. */
export const admits = (chat: Membership, material: Membership): boolean =>
  projectsIn(material).every((id) => projectsIn(chat).includes(id));

/** A task goes and its answer comes back, so the project that answers must be shown as well. */
export const crossedByAnswer = (asker: Membership, from: string | null): string[] =>
  from && !projectsIn(asker).includes(from) ? [from] : [];
