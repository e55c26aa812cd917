import { projectAt } from '../entries/project';
import { Problem } from '../i18n/problem';
import { conversations } from '../store/conversations';
import { allProjects } from '../store/projects';
import type { ChatSender } from './sender';

export interface Where {
  url: string;
  project: string | null;
  conversation: string;
}

/**
 * Where a content script is. The page reports its address, since the sender's goes stale in single-page apps, and
 * both that and the conversation must be the sender's site's.
 */
export async function locate({ url, project, conversation }: Where, { site, isPrivate }: ChatSender) {
  const [projects, record] = await Promise.all([allProjects(), conversations(isPrivate).byId(conversation)]);
  if (!url.startsWith(`${site.origin}/`) || (record && record.site !== site.origin))
    throw new Problem('errorForbidden');
  const projectHere = projectAt(projects, url)?.id ?? null;
  return { projects, projectHere, record, place: { site: site.origin, project: project ?? projectHere, conversation } };
}
