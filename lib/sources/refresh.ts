import type { Reading } from '../formats/reading';
import type { Phrase } from '../i18n/problem';
import { type Context, changesFor } from './changes';
import type { Library } from './library';
import { planImport } from './plan';
import { byDefault, type Choose } from './row';
import type { Check, Source } from './source';

const MOST_FAILURES = 50;

/** The files whose entries keep their last good text. */
export const failuresOf = ({ failures, found }: Reading): Check['failures'] =>
  [...failures, ...found.flatMap(({ source, damaged }) => (damaged ? { source, problem: damaged } : []))]
    .slice(0, MOST_FAILURES)
    .map(({ source, problem }) => ({ source, problem }));

/** Packs and backups that lie in a folder are imported only through a preview. */
export const ownPart = (reading: Reading): Reading => ({
  ...reading,
  found: reading.found.filter(({ inPack }) => !inPack),
  packs: [],
});

/** Nobody is watching, so an entry that the folder does not own yet is never written over. */
const unattended: Choose = (row) => (row.status === 'changed' && !row.link ? 'skip' : byDefault(row));

/** What a linked folder's changes do to the library by themselves, or why they all wait for the user. */
export function refreshOf(reading: Reading, library: Library, from: Source, context: Context) {
  const plan = planImport(ownPart(reading), library, { from });
  const [part] = plan.parts;
  if (part?.losesMost) {
    const count = part.rows.filter(({ status }) => status === 'withdrawn').length;
    const held: Phrase = {
      key: part.group.items.length === 0 ? 'sourceEmptied' : 'sourceLosesMost',
      params: { count },
    };
    return { held };
  }
  const { steps, projects } = changesFor(plan, library, unattended, context);
  return { steps, projects };
}
