import type { Action } from '@/components/overlay/view';
import { Problem } from '../../../i18n/problem';
import { t } from '../../../i18n/t';
import { ask } from '../../../messages/ask';
import { MOST_CHARACTERS } from '../../../prompt/commands/documents';
import { markdownIn, selectedMarkdown } from '../../transcript/selection';
import type { ActNeeds } from './act';

type Needs = Pick<ActNeeds, 'composers' | 'library' | 'overlay' | 'planner'>;

/** Opens the editor on `text`. Nothing joins the library until the user saves there. */
async function save({ library }: Needs, text: string): Promise<void> {
  if (!text) throw new Problem('saveNoSelection');
  if (text.length > MOST_CHARACTERS) throw new Problem('saveTooLong', { count: MOST_CHARACTERS });
  await ask('chat.review', { ...library.where, kind: 'save', text });
}

export const saveSelection = (needs: Needs): Promise<void> => save(needs, selectedMarkdown());

/** For the selection and the draft, where there is one. The selection is read now, since a click may end it. */
export function saveActions(needs: Needs): Action[] {
  const { composers, overlay, planner } = needs;
  const [selected, composer] = [selectedMarkdown(), composers.main];
  const draft = () => (composer ? markdownIn(composer.element, planner.bare(composer).words) : '');
  return [
    ...(selected ? [overlay.action(t('saveSelection'), () => save(needs, selected))] : []),
    ...(composer && !composer.isEmpty ? [overlay.action(t('saveDraft'), () => save(needs, draft()))] : []),
  ];
}
