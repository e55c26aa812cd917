import assert from 'node:assert';

/** Each line starts with a word by which it is found again. */
const LINES = [
  'Dollars: $$x$$',
  'Macros: {{user}}',
  'Marks: a_b *c* [d] <e> & f',
  '\tTab first',
  '    Spaces first',
  'Last line',
];

export const VERBATIM = { name: 'verbatim', delivery: 'mention', body: LINES.join('\n') };

const lettersOf = (line) => line.replace(/\P{L}/gu, '');

/** An app may change a skill's text. Sigil must tell of changed words. A rendered bubble does not show the rest. */
export const REWRITES_STEP = {
  name: 'changed text',
  async run(tab) {
    await tab.newChat();
    const received = (await tab.send('Use $verbatim now')).text.split('\n');
    await tab.read();
    const arrivedAs = (line) => received.find((one) => one.includes(/\w+/.exec(line)[0])) ?? '';
    const changes = LINES.map((line) => [line, arrivedAs(line)]).filter(([line, arrived]) => line !== arrived);
    const note = changes.map((pair) => pair.map((line) => JSON.stringify(line)).join(' became ')).join(', ');
    const isTold = (await tab.overlay.text()).includes('changed some of the text');
    assert(isTold || changes.every(([line, arrived]) => lettersOf(line) === lettersOf(arrived)), `No notice: ${note}`);
    assert(!isTold || note, 'A notice, though nothing changed');
    return note && `${note}, ${isTold ? 'with' : 'without'} a notice`;
  },
};
