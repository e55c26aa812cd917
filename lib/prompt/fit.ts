import type { Head } from '../entries/head';
import type { Visible } from '../entries/visibility';
import type { IndexMode } from '../sites/settings';
import { estimateTokens } from './estimate';
import { hashOf } from './hash';
import { type Line, type Listing, NO_LISTING } from './listing';
import { listedName, manifestLine, noteLine } from './sections';

/** Up to this many tokens the lines go whole, and so do the notes. */
const WHOLE_TOKENS = 2000;
const NAME_TOKENS = 6000;
const MOST_MATCHES = 12;
const MOST_DESCRIBED = 20;
const LINE_LENGTH = 300;

/** Which entries an index shows in which way. It needs no bodies. */
export interface Fit extends Omit<Listing, 'notes' | 'described' | 'named'> {
  notes: Head[];
  described: Head[];
  named: Head[];
}

export interface Preference {
  /** Entries that match the message, best first. */
  matches?: Head[];
  /** Names. */
  pinned?: string[];
}

/** A note with files or placeholders has to be loaded, like a skill. */
const isPlainNote = ({ kind, paths, template }: Head) => kind === 'note' && paths.length === 0 && !template;

/** A note's section, less its two marker lines and plus its dash. */
const noteTokens = ({ cost, author }: Head): number =>
  Math.max(2, cost.whole - 2 * cost.name + (author === 'ai' ? 5 : -3));

const sum = (heads: Head[], tokensOf: (head: Head) => number) => heads.reduce((all, head) => all + tokensOf(head), 0);

/** Those that there is room for, in order. One that is too large does not keep out those after it. */
function within(most: number, heads: Head[], tokensOf: (head: Head) => number): Head[] {
  let left = most;
  return heads.filter((head) => {
    const fits = tokensOf(head) <= left;
    if (fits) left -= tokensOf(head);
    return fits;
  });
}

function except(heads: Head[], taken: Head[]): Head[] {
  const set = new Set(taken);
  return heads.filter((head) => !set.has(head));
}

const lineHashes = new WeakMap<Head, number>();

/** Changes when any line of the index could. */
function digestOf(heads: Head[], mode: IndexMode): string {
  let digest = 0;
  for (const head of heads) {
    const text = () => `${head.name} ${head.description}${isPlainNote(head) ? head.rev : ''}`;
    const full = lineHashes.get(head) ?? hashOf(text());
    lineHashes.set(head, full);
    const hash = mode === 'names' && !isPlainNote(head) ? hashOf(head.name) : full;
    digest = (digest + Math.imul(hash, hash | 1)) | 0;
  }
  return digest.toString(36);
}

/** The entries that a model is told of, and may ask for. */
export function listableIn(visible: Map<string, Visible>, dropped: string[] = []): Head[] {
  const unticked = new Set(dropped);
  return [...visible.values()]
    .filter(({ head, delivery }) => delivery === 'manifest' && !unticked.has(head.id))
    .map(({ head }) => head);
}

/** `listable` are the entries that a chat's index is to cover, by name. */
export function fitIndex(listable: Head[], mode: IndexMode, { matches = [], pinned = [] }: Preference = {}): Fit {
  if (mode === 'off') return { ...NO_LISTING, notes: [], described: [], named: [] };
  const allNotes = listable.filter(isPlainNote);
  const skills = listable.filter((head) => !isPlainNote(head));
  const hasManyNotes = sum(allNotes, noteTokens) > WHOLE_TOKENS;
  const hasManySkills = mode === 'fitted' && sum(skills, ({ cost }) => cost.line) > WHOLE_TOKENS;
  const isRanked = hasManyNotes || hasManySkills;
  const isFitted = isRanked && mode === 'fitted';

  const pins = listable.filter(({ name }) => pinned.includes(name));
  const used = listable.filter(({ usedAt }) => usedAt > 0).sort((a, b) => b.usedAt - a.usedAt);
  const newestNotes = allNotes.toSorted((a, b) => b.updatedAt - a.updatedAt);
  const listed = new Set(listable);
  const matching = matches.filter((head) => listed.has(head));
  const likeliest = isRanked ? [...new Set([pins, matching, used, newestNotes, skills].flat())] : listable;

  const notes = within(WHOLE_TOKENS, likeliest.filter(isPlainNote), noteTokens);
  let described = mode === 'names' ? [] : skills;
  if (hasManySkills) {
    const first = (count: number, heads: Head[]) => heads.filter((head) => !isPlainNote(head)).slice(0, count);
    const others = [...new Set(first(MOST_DESCRIBED, [...pins, ...used]))];
    const best = first(Math.min(MOST_MATCHES, MOST_DESCRIBED - first(MOST_DESCRIBED, pins).length), matching);
    const spare = Math.max(MOST_DESCRIBED - MOST_MATCHES, pins.length);
    described = first(MOST_DESCRIBED, [...best, ...except(others, best).slice(0, spare)]);
  }
  const rest = except(likeliest, [...notes, ...described]);
  const named = isFitted ? within(NAME_TOKENS, rest, ({ cost }) => cost.name) : rest;
  const unnamed = rest.length - named.length;
  const digest = digestOf(listable, mode) + (isFitted ? ' fitted' : '');
  return { isRanked, isFitted, notes, described, named, unnamed, digest };
}

/** Cut at a word, where the text has any. */
function cut(text: string): string {
  const line = text
    .slice(0, 10 * LINE_LENGTH)
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length <= LINE_LENGTH) return line;
  return `${line.slice(0, LINE_LENGTH).replace(/ \S{0,30}$|[\ud800-\udbff]$/, '')}…`;
}

/** A line of about 300 characters at most. An entry with no description is described by how its body starts. */
export function shortLine(head: Head, body = ''): Line {
  const text = manifestLine({ ...head, description: cut(head.description) || cut(body) });
  const isAsCounted = head.description.length <= LINE_LENGTH && text === manifestLine(head);
  return { name: head.name, text, tokens: isAsCounted ? head.cost.line : estimateTokens(text) };
}

/** The entries whose bodies `listingOf` reads. */
export const quotedBy = ({ isFitted, notes, described }: Fit): Head[] => [
  ...notes,
  ...described.filter(({ description }) => isFitted && !description.trim()),
];

export function listingOf(fit: Fit, bodyOf: (head: Head) => string): Listing {
  const line = (head: Head, text: string, tokens: number) => ({ name: head.name, text, tokens });
  return {
    ...fit,
    notes: fit.notes.map((head) => line(head, noteLine(head, bodyOf(head)), noteTokens(head))),
    described: fit.described.map((head) =>
      fit.isFitted ? shortLine(head, bodyOf(head)) : line(head, manifestLine(head), head.cost.line),
    ),
    named: fit.named.map((head) => line(head, listedName(head), head.cost.name)),
  };
}

/** About what a message adds to an index that was fitted to none, going by a sample of the skills that it only names. */
export function matchTokens({ isFitted, named }: Fit): number {
  const skills = isFitted ? named.filter((head) => !isPlainNote(head)) : [];
  const sample = skills.filter((_, at) => at % Math.ceil(skills.length / 100) === 0);
  const gain = sum(sample, (head) => shortLine(head).tokens - head.cost.name) / (sample.length || 1);
  return Math.max(0, Math.round(gain * Math.min(MOST_MATCHES, skills.length)));
}
