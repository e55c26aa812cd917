import { t } from '../../i18n/t';
import { isEmpty } from '../../prompt/select';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import { until } from '../dom/waiting';
import { Attempt, NO_BLOCK } from './attempt';
import { type Gesture, keyName } from './gesture';

const WAIT_MS = 3000;

let latest: Attempt | undefined;

/**
 * Follows a real gesture that Sigil let through. If it sends, the reply must still be read; and if the message should
 * have had a block, the user must hear of it. Without `gesture` it was a press on something not known to send.
 */
export function watchUnaided(chat: Chat, composer: Composer, gesture?: Gesture): void {
  if (composer.isEmpty) return;
  const plan = chat.planner.plan(composer);
  const attempt = new Attempt(chat, composer, plan, NO_BLOCK);
  const isMissed = !isEmpty(plan.selection) && plan.held === 0;
  const isExpected = !!gesture && !isMissed && [undefined, chat.site.sendKey ?? 'enter'].includes(keyName(gesture));
  latest = attempt;
  const isSuperseded = () => latest !== attempt || chat.sender.isBusy;

  async function follow(): Promise<void> {
    const outcome = await attempt.outcome(WAIT_MS, isSuperseded);
    if (outcome !== 'sent' || isSuperseded()) return;
    // A "new chat" button empties the composer too, so only the message on the page proves a send.
    if (!isExpected && !(await until(() => attempt.message.find(), WAIT_MS))) return;
    if (!attempt.record(!isMissed)) return;
    const key = gesture && !composer.isEdit && keyName(gesture);
    // Ctrl+Enter is always caught, so there is nothing to learn from it here.
    if (key && key !== 'mod-enter') chat.site.learn({ sendKey: key });
    if (!isMissed) return;
    const point = { label: t('pointTitle'), run: () => chat.view.set({ dialog: { kind: 'point-at-it' } }) };
    chat.view.notify('send', { text: t('sendMissed'), tone: 'problem', actions: gesture ? [] : [point] });
  }
  void follow();
}
