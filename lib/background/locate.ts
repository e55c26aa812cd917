import { projectAt } from '../entries/project';
import { Problem } from '../i18n/problem';
import type { Membership } from '../prompt/commands/isolation';
import { profilesFor } from '../sites';
import { conversationKey } from '../sites/conversation-key';
import { conversations } from '../store/conversations';
import { allProjects } from '../store/projects';
import type { ChatSender } from './sender';

export interface Where {
  url: string;
  project: string | null;
  conversation: string;
}

const namesConversation = (url: string) =>
  [undefined, ...profilesFor(new URL(url).origin)].some((profile) => conversationKey(url, profile));

/**
 * Where a content script is. The page reports its address, since the sender's goes stale in single-page apps, and
 * both that and the conversation must be the sender's site's.
 */
export async function locate({ url, project: claimed, conversation }: Where, { site, isPrivate }: ChatSender) {
  const [projects, record] = await Promise.all([allProjects(), conversations(isPrivate).byId(conversation)]);
  if (!url.startsWith(`${site.origin}/`) || (record && record.site !== site.origin))
    throw new Problem('errorForbidden');
  const projectHere = projectAt(projects, url)?.id ?? null;
  const project = claimed ?? projectHere;
  const membership: Membership = { project, formerProjects: [] };
  // A chat that Sigil did not see begin may have been given a project under a record that is lost.
  const wasSeenToBegin = record ? !!record.startUrl : !namesConversation(url);
  const isProjectKnown = project ? projects.some(({ id }) => id === project) : projects.length === 0 || wasSeenToBegin;
  return {
    projects,
    projectHere,
    record,
    membership,
    isProjectKnown,
    place: { site: site.origin, project, conversation },
  };
}
