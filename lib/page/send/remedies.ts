import { t } from '../../i18n/t';
import { attachmentNote } from '../../prompt/compose';
import { partKey } from '../../prompt/select';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import type { Plan, Prepared } from '../planner';
import { attachText } from './attach';
import { NO_BLOCK } from './attempt';
import type { Gesture } from './gesture';
import type { Remedy } from './sender';
import { writeBlock } from './write';

/** Stands for the manifest among the keys of omitted parts. */
export const INDEX = 'index';

export function without({ planner }: Chat, whole: Plan, omitted: Set<string>): Prepared {
  const parts = whole.selection.parts.filter((part) => !omitted.has(partKey(part)));
  const index = omitted.has(INDEX) ? { lead: [], listed: [], digest: undefined } : whole.selection;
  const intro = parts.length + index.listed.length > 0 ? whole.selection.intro : [];
  const plan = { ...whole, selection: { ...whole.selection, ...index, parts, intro } };
  return { plan, block: planner.block(plan) ?? NO_BLOCK };
}

export const omitting =
  (chat: Chat, omitted: Set<string>): Remedy =>
  async ({ plan }) => {
    // Left unticked in the panel, an always-on entry does not come back with the next repeat of the rules.
    const ids = plan.selection.parts
      .filter((part) => !part.path && omitted.has(partKey(part)))
      .map(({ head }) => head.id);
    void chat.conversation.update({ dropped: [...new Set([...chat.conversation.current.dropped, ...ids])] });
    return without(chat, plan, omitted);
  };

/** An upload takes a while, and only the user can see when it is done, so they send. */
export const attaching =
  ({ page, site, sender }: Chat, composer: Composer, gesture: Gesture): Remedy =>
  async ({ plan, block }) => {
    const name = await attachText(page, composer, block.text);
    const note = { text: attachmentNote(name ?? ''), tokens: block.tokens };
    if (name && (await writeBlock(composer.editor, note.text, plan.words, site))) {
      sender.delivery.leaveToUser(composer, plan, note, t('sendAttached', { name }));
    } else sender.hold(composer, gesture, t(name ? 'sendWriteFailed' : 'sendAttachFailed'), block.text + plan.words);
    return undefined;
  };
