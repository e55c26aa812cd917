import { overlayOf } from './shadow.mjs';
import { until } from './until.mjs';

const WHOLE_WORDS = /(?<=^|\s)(?:[\w,.]+ )+/;
/** Triggers, the space after a mention and the last letter of a text stay real keys. */
const PLAIN_RUNS = new RegExp(`${WHOLE_WORDS.source}|[\\w-]{2,}(?=[\\w-])`);

const isSendInHand = () => !!document.querySelector('sigil-overlay[aria-busy=true]');

/** Opens a chat from `startChat` in a new tab. */
export async function openChat(user, chat, url = chat.url) {
  const tab = new ChatTab(await user.open(url), chat);
  await tab.ready();
  return tab;
}

/** Uses a fixture chat with the real keyboard and mouse, whatever its markup. */
class ChatTab {
  constructor(page, chat) {
    this.page = page;
    this.chat = chat;
    this.overlay = overlayOf(page);
  }

  /** Waits until `probe` is true in the page. It polls from outside, so it works in a hidden tab too. */
  until(what, probe, ...args) {
    return until(what, () => this.page.evaluate(probe, ...args));
  }

  ready() {
    return this.until('the chat to load', () => 'chat' in window);
  }

  /** Waits until no reply is running. */
  idle() {
    return this.until('the reply to end', () => !chat.conversation.reply);
  }

  /** Waits until Sigil has no send in hand. Until then it swallows send gestures, which no person repeats so fast. */
  calm() {
    return until('the send in hand to end', async () => !(await this.page.evaluate(isSendInHand)));
  }

  /** Waits until the page has drawn and has nothing left to do: the moment to check that something did not happen. */
  settle() {
    const drawnAndIdle = (resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 1_000 }));
    return this.page.evaluate(`new Promise(${drawnAndIdle})`);
  }

  /** Waits for an element by its name in the markup, such as 'send', 'user' or 'model'. The default is the last. */
  find(name, index = -1) {
    const pick = (...args) => chat.find(args[0]).at(args[1]);
    return until(name, async () => (await this.page.evaluateHandle(pick, name, index)).asElement());
  }

  /** The visible text of each element with that name. */
  texts(name) {
    return this.page.evaluate((wanted) => chat.find(wanted).map((element) => element.innerText), name);
  }

  /** Like `texts`, as one string, without what is transparent. `innerText` counts that too. */
  legibleText(name) {
    const legible = (wanted) => {
      const textOf = (node) => {
        if (node instanceof Text) return node.data;
        return node.checkVisibility?.({ opacityProperty: true }) ? [...node.childNodes].map(textOf).join('') : '';
      };
      return chat.find(wanted).map(textOf).join('\n');
    };
    return this.page.evaluate(legible, name);
  }

  async click(name, index) {
    await (await this.find(name, index)).click();
  }

  /** The draft as the site would send it. */
  draft() {
    return this.page.evaluate(() => chat.draft);
  }

  /** Replaces the draft through the editor's own API. */
  async setDraft(text) {
    await this.page.evaluate((next) => chat.field.setText(next), text);
  }

  async focus() {
    const isFocused = () => chat.editor.element.getRootNode().activeElement === chat.editor.element;
    if (await this.page.evaluate(isFocused)) return;
    await this.click('editable');
    await this.press('Control+End');
  }

  /** Types wherever the focus is. Every key costs a frame, so `runs` go in at once, as a phone's keyboard enters them. */
  async enter(text, runs = PLAIN_RUNS) {
    // Firefox has no other way, and only real keys wait their turn behind a send that is still in hand.
    const byKeys = 'browsingContext' in this.page.mainFrame() || (await this.page.evaluate(isSendInHand));
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) await this.press('Shift+Enter');
      for (const [piece, run] of line.matchAll(new RegExp(`(${runs.source})|.`, 'gu'))) {
        await (run && !byKeys ? this.page.keyboard.sendCharacter(run) : this.page.keyboard.type(piece));
      }
    }
  }

  /** Types into the composer. A line break is Shift+Enter. */
  async type(text, runs) {
    await this.focus();
    await this.enter(text, runs);
    // A driver types faster than React renders, which no person does.
    await this.until('the site to see the draft', () => chat.draft === chat.editor.getText());
  }

  /** Types `text`, which ends in the start of a mention, and takes `name` from the picker with Tab. */
  async pick(text, name) {
    await this.type(text, WHOLE_WORDS);
    await this.overlay.find('[role=option][aria-selected=true]', name);
    await this.press('Tab');
    await until(`${name} in the draft`, async () => /\s$/.test(await this.draft()));
  }

  /** Presses a key or a chord, such as 'Control+Enter'. */
  async press(chord) {
    const keys = chord.split('+');
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  /** Runs `action`, waits for the reply to end, and returns the message that the model got. Fails on two. */
  async sentBy(action) {
    const { received } = this.chat;
    await this.calm();
    const before = received.length;
    await action();
    await until('a message to reach the model', () => received.length > before);
    await this.idle();
    if (received.length > before + 1) throw new Error(`One send reached the model ${received.length - before} times`);
    return received[before];
  }

  /** Types `text` and sends by a chord or by 'button'. The default is the site's send key. */
  async send(text = '', gesture = this.chat.options.sendKey === 'enter' ? 'Enter' : 'Control+Enter') {
    if (text) await this.type(text);
    return this.sentBy(() => (gesture === 'button' ? this.click('send') : this.press(gesture)));
  }

  /** Opens one of the user's messages for editing, types `text` at its end, and sends it again. */
  async editAndResend(text, index = -1) {
    // The button moves when the block above it folds, so a click can miss.
    await until('the edit box', async () => {
      await this.click('edit', index);
      return this.page.evaluate(() => chat.find('sendEdit').length > 0);
    });
    await this.enter(text);
    await this.settle();
    return this.sentBy(() => this.click('sendEdit'));
  }

  async newChat() {
    await this.click('newChat');
    await this.until('an empty chat', () => chat.conversation.messages.length === 0);
  }

  /** Opens a conversation from the sidebar, by the id that `received` gives. */
  async openConversation(id) {
    const position = async () => (await (await fetch('/_chat/conversations')).json()).map((one) => one.id);
    const ids = await this.page.evaluate(position);
    await this.until('the sidebar', (count) => chat.find('conversation').length === count, ids.length);
    await this.click('conversation', ids.indexOf(id));
    await this.until('the conversation', (wanted) => chat.conversation.id === wanted, id);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  close() {
    return this.page.close();
  }
}
