import type { Scope } from '../../entries/entry';
import { Problem } from '../../i18n/problem';
import { addUnconfirmedNote, eraseUnconfirmedNote, moveUnconfirmedNote } from '../../store/notes';
import { locate, type Where } from '../locate';
import type { ChatSender } from '../sender';

/** Where a page's note would go. Nothing from a private window is stored. */
export async function placeForNote(where: Where, sender: ChatSender) {
  if (sender.isPrivate) throw new Problem('memoryPrivate');
  const { place, projects, isProjectKnown } = await locate(where, sender);
  return {
    ...place,
    project: projects.find(({ id }) => id === place.project)?.id ?? null,
    isProjectUnknown: !isProjectKnown,
  };
}

/** A note from a chat whose project is not known stays in that chat, until the user says where it belongs. */
export async function saveFromPage({ fact, ...where }: Where & { fact: string }, sender: ChatSender) {
  const { site, project, conversation, isProjectUnknown } = await placeForNote(where, sender);
  const wide: Scope = project ? { type: 'project', id: project } : { type: 'everywhere' };
  const scope: Scope = isProjectUnknown ? { type: 'conversation', id: conversation } : wide;
  return { id: await addUnconfirmedNote(fact, scope, site), scope: scope.type };
}

/** A page can move only a note that its chat may see, so none passes from one project to another. */
export async function moveFromPage(input: Where & { id: string; scope: Scope['type'] }, sender: ChatSender) {
  const place = await placeForNote(input, sender);
  const type = input.scope;
  const scope: Scope = type === 'everywhere' ? { type } : { type, id: place[type] ?? '' };
  if ('id' in scope && !scope.id) throw new Problem('errorMissing');
  if (place.isProjectUnknown && type !== 'conversation') throw new Problem('projectUnknown');
  await moveUnconfirmedNote(input.id, scope, place);
}

export async function undoFromPage(id: string, { site, isPrivate }: ChatSender): Promise<void> {
  if (isPrivate) throw new Problem('rememberConfirmed');
  await eraseUnconfirmedNote(id, site.origin);
}
