import { explain, t } from '../../i18n/t';
import { heldBlock } from '../../prompt/held-block';
import { isEmpty } from '../../prompt/select';
import { askValues } from '../ask-values';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import { copyText } from '../copy-text';
import { Emitter } from '../dom/emitter';
import type { Plan, Prepared } from '../planner';
import { Attempt, NO_BLOCK } from './attempt';
import { Delivery } from './delivery';
import { excessOf } from './excess';
import { type Gesture, keyName, usualGesture } from './gesture';
import { HeldKeys } from './held-keys';
import { withoutSpellcheck } from './spellcheck';
import { watchUnaided } from './unaided';
import { writeBlock } from './write';

/** The user's answer to a block that is too long. It gives what to send, or nothing if it has dealt with the draft. */
export type Remedy = (prepared: Prepared) => Promise<Prepared | undefined>;
type Choice = Remedy | 'bare';

/** It needs nothing from the library, so it works whatever is wrong with that. */
function barePlan({ editor }: Composer): Plan {
  const { text } = editor.read();
  const held = heldBlock(text)?.length ?? 0;
  const selection = { intro: [], lead: [], listed: [], parts: [], namesOnly: false, hasRules: false };
  return { words: text.slice(held), held, mentions: [], selection };
}

/** Decides what happens to a send gesture, and sees one send at a time through to its end. */
export class Sender {
  readonly sent = new Emitter<Attempt>();
  /** `isBusy` changed. */
  readonly toggled = new Emitter();
  readonly heldKeys = new HeldKeys();
  /** Asked before each send. One that answers true has dealt with the draft itself, and nothing is sent. */
  readonly claims: ((composer: Composer, plan: Plan) => boolean)[] = [];
  /** While true, further send gestures are swallowed. */
  isBusy = false;
  readonly delivery: Delivery;

  constructor(private readonly chat: Chat) {
    this.delivery = new Delivery(chat);
  }

  /** Whether a gesture on this draft would be cancelled and replayed. */
  wants(composer: Composer): boolean {
    const { planner } = this.chat;
    if (composer.isEmpty) return false;
    try {
      this.chat.sync();
      composer.editor.reveal?.();
      const plan = planner.plan(composer);
      if (this.delivery.awaitsUser(composer, plan)) return false;
      return !planner.isCurrent || plan.held > 0 || !isEmpty(plan.selection);
    } catch {
      // The send meets the same fault, and holds the message with the reason.
      return true;
    }
  }

  /** Takes a real gesture. True means that the caller must cancel it, at once. */
  intercept(composer: Composer, gesture: Gesture): boolean {
    if (this.isBusy) return true;
    const [key, sendKey = 'enter'] = [keyName(gesture), this.chat.site.sendKey];
    const makesNewLine = !!key && key !== 'mod-enter' && key !== sendKey && !(composer.isEdit && key === 'enter');
    if (makesNewLine || !this.wants(composer)) {
      if (!this.delivery.passRealGesture(composer, gesture)) watchUnaided(this.chat, composer, gesture);
      return false;
    }
    if (this.delivery.passSecondEnter(composer, gesture)) return false;
    void this.send(composer, gesture);
    return true;
  }

  /** Sends the draft on the user's behalf. Callers need a real click, or the site's setting, for that. */
  async send(
    composer: Composer,
    gesture = usualGesture(composer, this.chat.site.sendKey),
    choice?: Choice,
  ): Promise<void> {
    if (this.isBusy) return;
    const { view, conversation, composers } = this.chat;
    this.isBusy = true;
    this.toggled.emit();
    view.dismiss('send');
    view.set({ picker: undefined, ...(view.state.dialog?.kind !== 'panel' && { dialog: undefined }) });
    try {
      await this.run(composer, gesture, choice);
    } catch (error) {
      this.hold(composer, gesture, explain(error), composer.editor.read().text);
    } finally {
      conversation.isHeld = false;
      conversation.sync(false);
      await this.heldKeys.release((composer.element.isConnected ? composer : composers.main)?.editor);
      this.isBusy = false;
      this.toggled.emit();
      this.chat.changed.emit();
    }
  }

  private async run(composer: Composer, gesture: Gesture, choice?: Choice): Promise<void> {
    const { planner, site, view } = this.chat;
    const { href } = location;
    const prepared =
      choice === 'bare' ? { plan: barePlan(composer), block: NO_BLOCK } : await planner.prepare(composer);
    const chosen = typeof choice === 'function' ? await choice(prepared) : prepared;
    if (!chosen) return;
    const { plan, block } = chosen;
    if (!plan.words.trim()) return;
    if (location.href !== href) return this.hold(composer, gesture, t('sendPageChanged'), plan.words);

    if (!choice && this.claims.some((claim) => claim(composer, plan))) return;
    const unfilled = choice !== 'bare' && planner.unfilled(plan);
    if (unfilled) return askValues(this.chat, unfilled, () => void this.send(composer, gesture, choice));
    if (!choice && excessOf(block, plan.words, site))
      return view.set({ dialog: { kind: 'over-limit', composer, gesture, plan } });
    await withoutSpellcheck(composer.element, block.text, () => this.writeAndReplay(composer, gesture, chosen, choice));
  }

  private async writeAndReplay(
    composer: Composer,
    gesture: Gesture,
    { plan, block }: Prepared,
    choice?: Choice,
  ): Promise<void> {
    const { page, planner, site, conversation, composers } = this.chat;
    const { href } = location;
    conversation.isHeld = true;
    const attempt = new Attempt(this.chat, composer, plan, block);
    const write = () => writeBlock(composer.editor, block.text, plan.words, site);
    const isWritten = composer.element.isConnected && (await page.ignoring(write));
    if (!composer.element.isConnected) {
      composers.keepCurrent();
      const rebuilt = !composer.isEdit && composers.main;
      conversation.isHeld = false;
      if (rebuilt && location.href === href && planner.plan(rebuilt).words === plan.words)
        return this.run(rebuilt, gesture, choice);
    }
    if (location.href !== href) return this.delivery.withdraw(composer, plan, t('sendPageChanged'));
    if (!isWritten || !composer.element.isConnected)
      return this.hold(composer, gesture, t('sendWriteFailed'), block.text + plan.words);
    await this.delivery.deliver(composer, gesture, attempt, choice !== 'bare');
  }

  /** Nothing was sent, and the user decides what happens next. */
  hold(composer: Composer, gesture: Gesture, reason: string, text: string): void {
    const current = () => (composer.element.isConnected ? composer : (this.chat.composers.main ?? composer));
    this.chat.view.notify('send', {
      text: `${t('sendHeld')} ${reason}`,
      tone: 'problem',
      actions: [
        { label: t('sendWithoutSkills'), run: () => void this.send(current(), gesture, 'bare') },
        { label: t('sendCopy'), stays: true, run: () => copyText(this.chat.view, text) },
      ],
    });
  }
}
