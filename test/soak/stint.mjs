import { setTimeout as sleep } from 'node:timers/promises';
import { killWorker } from '../support/kill.mjs';
import { until } from '../support/until.mjs';
import { OWN, SKILLS } from './changing-library.mjs';
import { HABITS } from './habits.mjs';
import { readClaims } from './panel.mjs';

const SENTENCES = [
  'Why is this slow?',
  'It costs $5, not ￥100.',
  'echo "$HOME" <$fh> $x^2$',
  '请看这个 🙂',
  'Да, ещё раз',
];
const GESTURES = ['Enter', 'Enter', 'Ctrl+Enter', 'button', 'Enter held', 'Enter doubled'];
const MOST_TRIES = 3;
const USUAL_SEND_MS = 1000;

const saysHeld = (notice) => /not sent|Enter again|Send again/.test(notice);

/** A run of sends in one tab, with something going wrong around most of them. */
export class Stint {
  /** What the user meant to send, for `judge`. */
  intents = [];
  #events = [];
  #claims = [];
  #number;
  #followsHabit = false;
  /** The words that the site would bring back on Up. */
  lastTyped;

  constructor({ user, tab, library, habits, dice }) {
    Object.assign(this, { user, tab, library, habits, dice, chat: tab.chat });
  }

  async send(number) {
    [this.#events, this.#claims, this.#number] = [[], [], number];
    await this.#disturbBetweenSends();
    const habit = this.#drawHabit();
    if (habit && (await HABITS[habit].run(this)) !== false) this.note(habit);
    else await this.#sendPlainly(this.dice.chance(habit || this.#followsHabit ? 0.6 : 0.05));
    this.#followsHabit = Boolean(habit);
    await this.tab.idle();
    await this.emptied();
  }

  #drawHabit() {
    let left = this.dice.fraction();
    return this.habits.find((name) => {
      left -= HABITS[name].odds;
      return left < 0;
    });
  }

  async #sendPlainly(readsPanel) {
    if (readsPanel && this.habits.length > 0) {
      this.#claims = await readClaims(this.tab, SKILLS);
      this.note(this.#claims.length > 0 ? 'panel read, with claims' : 'panel read, with none');
    }
    const words = await this.type();
    await this.#sometimes(0.08, 'worker killed under a draft', () => killWorker(this.user));
    await this.#sometimes(0.08, 'composer replaced under a draft', () => this.#replaceComposer());
    if (await this.sendDraft(words)) {
      // Reloaded before it has cleared, such a site brings the sent words back by itself.
      if (this.chat.options.savesDraft) await this.emptied();
      await this.#sometimes(0.05, 'tab reloaded during the reply', () => this.#reload());
      await this.#sometimes(0.05, 'chat switched during the reply', () => this.tab.newChat());
    }
  }

  note(event) {
    this.#events.push(event);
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

  /** The lines of a new message. */
  draw() {
    const { dice } = this;
    const names = [...SKILLS.filter(() => dice.chance(0.25)), ...(dice.chance(0.4) ? [OWN] : [])];
    const first = [`Message ${this.#number}:`, ...names.map((name) => `$${name}`), 'please'].join(' ');
    return dice.chance(0.5) ? [first, dice.pick(SENTENCES)] : [first];
  }

  /** Types a new message into the composer, and returns its words. */
  async type() {
    const { tab } = this;
    const lines = this.draw();
    // As an input method commits it, a line at a time, and then one real key.
    await tab.focus();
    for (const [index, line] of lines.entries()) {
      if (index > 0) await tab.press('Shift+Enter');
      await tab.page.keyboard.sendCharacter(line);
    }
    await tab.page.keyboard.type('.');
    this.lastTyped = `${lines.join('\n')}.`;
    await this.awaitDraft(this.lastTyped);
    return this.lastTyped;
  }

  /** If the draft never reads so, the judge finds the words changed. */
  awaitDraft(words) {
    const isThere = async () => (await this.tab.draft()) === words;
    return until('the draft', isThere).catch(() => this.note('the draft was not the user’s words'));
  }

  /** Sends the composer's draft by any gesture. Tells whether it arrived. */
  async sendDraft(words) {
    const { chat, dice, library } = this;
    const { clearsAfter, sendKey } = chat.options;
    const drawn = dice.pick(GESTURES.filter((name) => sendKey === 'enter' || !name.startsWith('Enter')));
    // A site that clears late sends twice by itself, where Sigil has nothing to add and so stays out of it.
    const addsNothing = library.bodiesFor(words, await this.#conversation()).length === 0;
    const gesture = clearsAfter && addsNothing && drawn.startsWith('Enter') ? 'Enter' : drawn;
    const killAfter = dice.fraction() * 20;
    const kill = () => sleep(killAfter).then(() => killWorker(this.user));
    this.note(gesture);
    const action = () => Promise.all([this.#make(gesture), this.#sometimes(0.08, 'worker killed during a send', kill)]);
    return (await this.sendBy(action, { words })).hasArrived;
  }

  /** Records what `action` is meant to send. A message that Sigil holds back, and says so, is sent again, as its writer would. */
  async sendBy(action, { words, isSitesOwn }) {
    const { chat, library, tab } = this;
    const conversation = await this.#conversation();
    const [since, notices] = [chat.received.length, []];
    const [bodies, rules] = [library.bodiesFor(words, conversation), library.ownBodies(conversation)];
    this.intents.push({ words, bodies, rules, claims: this.#claims, since, isSitesOwn, events: this.#events, notices });
    const hasArrived = () => chat.received.length > since;
    const outcome = async () => (hasArrived() ? 'sent' : (await tab.overlay.texts('.notice span')).find(saysHeld));
    await action();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      // Asking the page costs more than most sends take.
      if (await until('the message', hasArrived, USUAL_SEND_MS).catch(() => false)) break;
      const result = await until('the message or a notice', outcome).catch(() => undefined);
      if (!result || hasArrived()) break;
      notices.push(result);
      await tab.focus();
      await tab.press('Control+Enter');
      await tab.settle();
    }
    return { hasArrived: hasArrived() };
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
  async emptied() {
    await this.tab.until('an empty draft', () => chat.draft === '').catch(() => this.#reload());
  }

  #conversation() {
    return this.tab.page.evaluate(() => chat.conversation.id);
  }

  async #reload() {
    this.lastTyped = undefined;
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
    // The chat that is open is loaded anew too, and then has other buttons.
    const shown = await this.tab.page.evaluateHandle(() => chat.conversation.messages);
    const isOpen = (address, before) => address.endsWith(chat.conversation.id) && chat.conversation.messages !== before;
    await this.tab.page.locator(`a[href="${new URL(href).pathname}"]`).click();
    await this.tab.until('the chat', isOpen, href, shown);
  }
}
