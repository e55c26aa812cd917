import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../support/until.mjs';
import { OWN, SKILLS } from './changing-library.mjs';
import { killWorker } from './kill-worker.mjs';

const SENTENCES = [
  'Why is this slow?',
  'It costs $5, not ￥100.',
  'echo "$HOME" <$fh> $x^2$',
  '请看这个 🙂',
  'Да, ещё раз',
];
const GESTURES = ['Enter', 'Enter', 'Ctrl+Enter', 'button', 'Enter held', 'Enter doubled'];
const MOST_TRIES = 3;

const saysHeld = (notice) => /not sent|Enter again|Send again/.test(notice);

/** A run of sends in one tab, with something going wrong around most of them. */
export class Stint {
  /** What the user meant to send, for `judge`. */
  intents = [];
  #events = [];

  constructor({ user, tab, library, dice }) {
    Object.assign(this, { user, tab, library, dice, chat: tab.chat });
  }

  async send(number) {
    this.#events = [];
    await this.#disturbBetweenSends();
    const intent = { tag: `Message ${number}:`, events: this.#events, notices: [] };
    Object.assign(intent, await this.#write(intent.tag));
    this.intents.push(intent);
    await this.#sometimes(0.08, 'worker killed under a draft', () => killWorker(this.user));
    await this.#sometimes(0.08, 'composer replaced under a draft', () => this.#replaceComposer());
    if (await this.#sendDraft(intent)) {
      await this.#sometimes(0.05, 'tab reloaded during the reply', () => this.#reload());
      await this.#sometimes(0.05, 'chat switched during the reply', () => this.tab.newChat());
    }
    await this.#finish();
  }

  /** `action` may answer false, where there was nothing to do it to. */
  async #sometimes(odds, event, action) {
    if (this.dice.chance(odds) && (await action()) !== false) this.#events.push(event);
  }

  async #disturbBetweenSends() {
    const { dice, library, tab } = this;
    const [skill, place] = [dice.pick(SKILLS), dice.fraction()];
    await this.#sometimes(0.3, 'entry added to the chat', async () => library.addOwnEntry(await this.#conversation()));
    await this.#sometimes(0.2, 'skill edited', () => library.edit(skill));
    await this.#sometimes(0.08, 'worker killed between sends', () => killWorker(this.user));
    await this.#sometimes(0.06, 'tab reloaded between sends', () => this.#reload());
    await this.#sometimes(0.12, 'new chat', () => tab.newChat());
    await this.#sometimes(0.15, 'earlier chat opened', () => this.#openEarlierChat(place));
  }

  async #write(tag) {
    const { dice, library, tab } = this;
    const names = [...SKILLS.filter(() => dice.chance(0.25)), ...(dice.chance(0.4) ? [OWN] : [])];
    const lines = [[tag, ...names.map((name) => `$${name}`), 'please'].join(' ')];
    if (dice.chance(0.5)) lines.push(dice.pick(SENTENCES));
    // As an input method commits it, a line at a time, and then one real key.
    await tab.focus();
    for (const [index, line] of lines.entries()) {
      if (index > 0) await tab.press('Shift+Enter');
      await tab.page.keyboard.sendCharacter(line);
    }
    await tab.type('.');
    const words = `${lines.join('\n')}.`;
    // If it never reads so, the judge finds the words changed.
    await until('the typed draft', async () => (await tab.draft()) === words).catch(() => {
      this.#events.push('draft changed while typed');
    });
    const conversation = await this.#conversation();
    return { words, bodies: names.flatMap((name) => library.bodyOf(name, conversation) ?? []) };
  }

  /** A message that Sigil holds back, and says so, is sent again, as its writer would. */
  async #sendDraft({ tag, bodies, notices }) {
    const { chat, dice, tab } = this;
    const drawn = dice.pick(GESTURES);
    // A site that clears late sends twice by itself, where Sigil has nothing to add and so stays out of it.
    const gesture = chat.options.clearsAfter && bodies.length === 0 && drawn.startsWith('Enter') ? 'Enter' : drawn;
    const killAfter = dice.fraction() * 20;
    const hasArrived = () => chat.received.some(({ text }) => text.includes(tag));
    const outcome = async () => (hasArrived() ? 'sent' : (await tab.overlay.texts('.notice span')).find(saysHeld));
    this.#events.push(gesture);
    await Promise.all([
      this.#make(gesture),
      this.#sometimes(0.08, 'worker killed during a send', () => sleep(killAfter).then(() => killWorker(this.user))),
    ]);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const result = await until('the message or a notice', outcome).catch(() => undefined);
      if (!result || hasArrived()) break;
      notices.push(result);
      await tab.focus();
      await tab.press('Enter');
      await tab.settle();
    }
    return hasArrived();
  }

  async #make(gesture) {
    const { keyboard } = this.tab.page;
    const [down, up] = [() => keyboard.down('Enter'), () => keyboard.up('Enter')];
    if (gesture === 'button') return this.tab.click('send');
    if (gesture === 'Enter doubled') return Promise.all([down(), up(), down(), up()]);
    if (gesture !== 'Enter held') return this.tab.press(gesture === 'Enter' ? 'Enter' : 'Control+Enter');
    for (let repeats = 0; repeats < 5; repeats++) await down();
    await up();
  }

  /** Leaves an empty composer for the next message, also after a fault. */
  async #finish() {
    await this.tab.idle();
    await this.tab.until('an empty draft', () => chat.draft === '').catch(() => this.#reload());
  }

  #conversation() {
    return this.tab.page.evaluate(() => chat.conversation.id);
  }

  async #reload() {
    await this.tab.reload();
    await this.tab.overlay.find('.pill');
  }

  /** Slate draws the moved draft a task later, and nobody sends a box that looks empty. */
  async #replaceComposer() {
    await this.tab.page.evaluate(() => chat.replaceComposer());
    const isDrawn = () => (chat.editor.element.value ?? chat.editor.element.textContent).includes('Message');
    await this.tab.until('the moved draft', isDrawn);
  }

  async #openEarlierChat(place) {
    const links = await this.tab.page.evaluate(() => chat.find('conversation').map(({ href }) => href));
    if (links.length === 0) return false;
    const href = links[Math.floor(place * links.length)];
    await this.tab.page.locator(`a[href="${new URL(href).pathname}"]`).click();
    await this.tab.until('the chat', (address) => address.endsWith(chat.conversation.id), href);
  }
}
