import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holdsKeys, IDLE, isInHand, onGesture, onSendEvent } from '@/lib/session/send';

const verdict = (state, gesture, draft, facts) =>
  onGesture(state, { gesture, isEdit: false, draft: () => draft, ...facts });

test.each([
  ['enter', 'due', {}, 'take'],
  ['enter', 'plain', {}, 'pass'],
  ['enter', 'ready', {}, 'pass'],
  ['enter', 'due', { sendKey: 'mod-enter' }, 'pass'],
  ['enter', 'due', { sendKey: 'mod-enter', isEdit: true }, 'take'],
  ['mod-enter', 'due', { sendKey: 'enter' }, 'take'],
  ['shift-enter', 'due', {}, 'pass'],
  ['shift-enter', 'due', { sendKey: 'shift-enter' }, 'take'],
  ['send-button', 'due', { sendKey: 'mod-enter' }, 'take'],
  ['other-button', 'due', {}, 'take'],
])('%s on a draft that is %s, with %j: %s', (gesture, draft, facts, expected) => {
  expect(verdict(IDLE, gesture, draft, facts)).toBe(expected);
});

/** Runs events through the machine as the driver does, keeping what it learns. */
function run(events, site = {}) {
  const seen = { states: [], notices: [], sends: 0, known: { isEdit: false, ...site } };
  let state = IDLE;
  for (const event of events) {
    const step = onSendEvent(state, event, seen.known);
    ({ state } = step);
    seen.states.push(state.owes ? `${state.name} ${state.owes}` : state.name);
    if (step.notice) seen.notices.push(step.notice);
    if (step.isSent) seen.sends++;
    Object.assign(seen.known, step.learnt);
  }
  return { ...seen, last: state.name };
}

const written = (gesture, isSameDraft = false) => [
  { type: 'taken', gesture, isSameDraft },
  { type: 'prepared', result: 'ready' },
  { type: 'written', result: 'written' },
];
const replayed = (gesture, outcome, facts) => [
  ...written(gesture, facts?.isSameDraft),
  { type: 'replayed', outcome, isTaken: true, wasBusy: false, ...facts },
];
const [withdrawn, cleared, stillThere] = ['withdrawn', 'cleared', 'still-there'].map((type) => ({ type }));
const passed = (gesture, outcome) => [
  { type: 'passed', gesture },
  { type: 'followed', outcome },
];
const newLine = [...replayed('enter', 'nothing', { isTaken: false }), withdrawn];

test.each([
  [
    'a plain send',
    [...replayed('enter', 'sent'), cleared],
    {},
    { last: 'idle', sends: 1, known: { replay: true, sendKey: 'enter' } },
  ],
  [
    'a site that ignores the replay',
    replayed('enter', 'nothing'),
    {},
    { last: 'waiting', sends: 0, notices: ['press-again'] },
  ],
  ['the same, by click', replayed('send-button', 'nothing'), {}, { last: 'waiting', notices: ['click-again'] }],
  [
    'the real gesture after it',
    [...replayed('enter', 'nothing'), ...passed('enter', 'sent'), cleared],
    {},
    { last: 'idle', sends: 1, known: { replay: false } },
  ],
  [
    'a real Enter that makes a line',
    [...replayed('enter', 'nothing'), ...passed('enter', 'changed'), withdrawn],
    {},
    { last: 'idle', sends: 0 },
  ],
  [
    'Cancel while it waits',
    [...replayed('enter', 'nothing'), { type: 'cancelled' }, withdrawn],
    {},
    { last: 'idle', sends: 0 },
  ],
  [
    'Enter while a reply runs',
    [...replayed('enter', 'nothing', { wasBusy: true }), withdrawn],
    {},
    { last: 'unsent', sends: 0, notices: [] },
  ],
  [
    'a button that was only a guess',
    [...replayed('other-button', 'nothing'), withdrawn],
    {},
    { last: 'unsent', notices: [] },
  ],
  [
    'that button again',
    [...replayed('other-button', 'nothing'), withdrawn, ...replayed('other-button', 'nothing', { isSameDraft: true })],
    {},
    { last: 'waiting' },
  ],
  [
    'a button that the site disabled',
    [...replayed('send-button', 'nothing', { isTaken: false }), withdrawn],
    {},
    { notices: ['button-disabled'] },
  ],
  [
    'an Enter that is left to the browser',
    newLine,
    {},
    { last: 'unsent', notices: ['new-line'], states: expect.arrayContaining(['withdrawing new-line']) },
  ],
  ['Ctrl+Enter after it', [...newLine, ...replayed('mod-enter', 'sent')], {}, { known: { sendKey: 'mod-enter' } }],
  ['a click after it', [...newLine, ...replayed('send-button', 'sent')], {}, { known: { sendKey: 'mod-enter' } }],
  ['the same Enter where replays work', newLine, { replay: true }, { notices: [], known: { sendKey: 'mod-enter' } }],
  [
    'a second Enter that sends',
    [...newLine, ...passed('enter', 'sent')],
    {},
    { sends: 1, known: { sendKey: 'enter', replay: false } },
  ],
  [
    'a second Enter that makes a line',
    [...newLine, ...passed('enter', 'changed')],
    {},
    { states: expect.arrayContaining(['withdrawing earlier-line']), known: { sendKey: 'mod-enter' } },
  ],
  [
    '“Enter sends” switched off on the site',
    [...newLine, ...replayed('mod-enter', 'sent')],
    { sendKey: 'enter', replay: true },
    { known: { sendKey: 'mod-enter' } },
  ],
  [
    'a new line in a list',
    [...replayed('enter', 'changed'), withdrawn, ...replayed('mod-enter', 'sent')],
    { sendKey: 'enter' },
    { known: { sendKey: 'enter' } },
  ],
  ['a send that shows late', [...newLine, { type: 'sent-late' }, withdrawn], {}, { last: 'idle', sends: 1 }],
  [
    'a site that never clears',
    [...replayed('enter', 'sent'), stillThere, stillThere, withdrawn],
    {},
    { last: 'idle', sends: 1 },
  ],
  [
    'a write that is refused',
    [...written('enter').slice(0, 2), { type: 'written', result: 'refused' }, withdrawn],
    {},
    { last: 'idle', notices: ['write-failed'] },
  ],
  [
    'an upload',
    [written('enter')[0], { type: 'prepared', result: 'attached' }, ...passed('enter', 'nothing')],
    {},
    { last: 'waiting', notices: ['attached'] },
  ],
])('%s', (_name, events, site, expected) => expect(run(events, site)).toMatchObject(expected));

test('Ctrl+Enter alone, and an edit box, teach nothing of the send key', () => {
  expect(run(replayed('mod-enter', 'sent')).known.sendKey).toBeUndefined();
  expect(run(replayed('enter', 'sent'), { isEdit: true }).known.sendKey).toBeUndefined();
});

test('a site that is slow to clear frees the keys, and still cannot send twice', () => {
  const lingering = onSendEvent({ name: 'clearing' }, stillThere, {}).state;
  expect([holdsKeys(lingering), verdict(lingering, 'enter', 'plain')]).toEqual([false, 'swallow']);
});

describe('over any sequence of facts', () => {
  const OUTCOMES = ['sent', 'changed', 'nothing'];
  const FAILED = { type: 'failed' };
  /** All that the driver's task in each state can end in. */
  const ENDINGS = {
    preparing: ['ready', 'stopped', 'attached'].map((result) => ({ type: 'prepared', result })),
    writing: ['written', 'refused', 'composer-rebuilt', 'page-changed'].map((result) => ({ type: 'written', result })),
    replaying: OUTCOMES.flatMap((outcome) =>
      [0, 1, 2, 3].map((bits) => ({ type: 'replayed', outcome, isTaken: bits > 1, wasBusy: bits % 2 > 0 })),
    ),
    following: OUTCOMES.map((outcome) => ({ type: 'followed', outcome })),
    clearing: [cleared, stillThere],
    lingering: [cleared, stillThere],
    withdrawing: [withdrawn],
  };
  const gesture = fc.constantFrom('enter', 'mod-enter', 'shift-enter', 'send-button', 'other-button');
  const fact = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ gesture, draft: fc.constantFrom('plain', 'ready', 'due'), isSameDraft: fc.boolean() }),
    },
    { weight: 8, arbitrary: fc.record({ ending: fc.nat(), fails: fc.nat(12).map((n) => n === 0) }) },
    { weight: 1, arbitrary: fc.record({ stray: fc.constantFrom('cancelled', 'sent-late') }) },
  );
  const site = fc.record(
    { isEdit: fc.boolean(), replay: fc.boolean(), sendKey: fc.constantFrom('enter', 'mod-enter', 'shift-enter') },
    { requiredKeys: ['isEdit'] },
  );

  /** A page as the driver sees it. `check` is called after each fact. */
  function play(facts, known, check) {
    const page = { state: IDLE, hasBlock: false, isAnnounced: false, sends: 0, replays: 0 };
    function step(event) {
      const next = onSendEvent(page.state, event, known);
      if (next.state !== page.state) {
        if (event.type === 'taken') Object.assign(page, { sends: 0, replays: 0, isAnnounced: false });
        if (event.type === 'passed' || event.type === 'written' || event.result === 'attached') page.hasBlock = true;
        if (event.type === 'withdrawn' || event.type === 'cleared') page.hasBlock = false;
        if (next.state.name === 'replaying') page.replays++;
      }
      if (next.isSent) page.sends++;
      if (next.notice) page.isAnnounced = true;
      page.state = next.state;
      known = { ...known, ...next.learnt };
    }
    for (const { gesture, draft, isSameDraft, ending, fails, stray } of facts) {
      const before = page.state;
      const result = gesture && onGesture(before, { ...known, gesture, draft: () => draft });
      const endings = ENDINGS[before.name];
      if (result === 'take') step({ type: 'taken', gesture, isSameDraft });
      else if (result === 'pass' && draft === 'ready') step({ type: 'passed', gesture });
      else if (stray) step({ type: stray });
      else if (!gesture && endings) step(fails ? FAILED : endings[ending % endings.length]);
      check(page, before, result);
    }
  }
  const holds = (check) =>
    fc.assert(
      fc.property(fc.array(fact, { maxLength: 80, size: 'max' }), site, (facts, known) =>
        play(facts, { ...known }, check),
      ),
      { seed: 12, numRuns: 1500 },
    );

  test('one gesture is never replayed or recorded twice', () =>
    holds(({ sends, replays }) => {
      if (sends > 1 || replays > 1) expect.fail(`${sends} sends, ${replays} replays`);
    }));

  test('a key is swallowed only with a send in hand, and then no other starts', () =>
    holds((_page, before, result) => {
      if (result && (result === 'swallow') !== isInHand(before)) expect.fail(`${result} in ${before.name}`);
    }));

  test('no block is left in a draft unannounced', () =>
    holds(({ state, hasBlock, isAnnounced }) => {
      if (hasBlock && !isInHand(state) && !isAnnounced) expect.fail(`a block stays in ${state.name}`);
    }));

  test('every state ends, whatever its task comes to', () => {
    const known = { isEdit: false };
    const longest = (state) => {
      if (!isInHand(state)) return 0;
      const endings = [...ENDINGS[state.name], FAILED];
      return 1 + Math.max(...endings.map((event) => longest(onSendEvent(state, event, known).state)));
    };
    const start = onSendEvent(IDLE, { type: 'taken', gesture: 'enter' }, known).state;
    expect(longest(start)).toBeLessThan(12);
    expect(longest({ name: 'following', gesture: 'enter', why: 'second-enter' })).toBeLessThan(12);
  });
});
