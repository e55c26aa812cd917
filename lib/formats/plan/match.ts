import { type Draft, type Entry, type StoredEntry, scopeKey } from '../../entries/entry';
import type { Project } from '../../entries/project';
import type { Pack } from '../pack';
import type { Found, Reading } from '../reading';
import { digest, labelOf } from './fields';

export type Listed = Pick<Entry, 'id' | 'name' | 'title' | 'scope' | 'pack' | 'tags'>;

/** The library, without the texts. */
export interface Outline {
  listed: Listed[];
  projects: Project[];
  packs: Pack[];
}

export interface Library extends Outline {
  /** In full, those that `relatedIds` named. */
  entries: StoredEntry[];
}

/** What a pack calls an entry, from one version to the next. */
export const packKey = ({ id, name, scope }: Draft): string => id ?? `${scope.type}/${name}`;

export const baseOf = ({ draft, inPack }: Found, packs: Pack[]): Pack['base'][string] | undefined =>
  inPack ? packs.find(({ id }) => id === draft.pack?.name)?.base[packKey(draft)] : undefined;

/** The entries that an import could touch, so that the others need not be loaded. */
export function relatedIds({ found, packs }: Reading, { listed }: Outline): string[] {
  const keys = new Set(found.flatMap(({ draft }) => [draft.id, draft.name, labelOf(draft)]));
  const packNames = new Set(packs.map(({ name }) => name));
  const isRelated = (entry: Listed) =>
    [entry.id, entry.name, labelOf(entry)].some((key) => keys.has(key)) ||
    (entry.pack && packNames.has(entry.pack.name));
  return listed.filter(isRelated).map(({ id }) => id);
}

const textKey = ({ description, body }: Draft) => `${digest(description)} ${digest(body)}`;
const placeKey = ({ scope, name }: Draft) => `${scopeKey(scope)} ${name}`;

/** Pairs each found entry with the one in the library that it is a version of. No entry is paired twice. */
export function match(found: Found[], { entries, packs }: Library): Map<Found, StoredEntry> {
  const pairs = new Map<Found, StoredEntry>();
  const free = new Set(entries);
  const texts = new Map([...entries, ...found.map(({ draft }) => draft)].map((draft) => [draft, textKey(draft)]));

  function pairBy(keyOf: (draft: Draft) => string | undefined, foundKey = ({ draft }: Found) => keyOf(draft)) {
    const byKey = new Map<string | undefined, StoredEntry[]>();
    for (const entry of [...free].reverse()) {
      const key = keyOf(entry);
      if (!byKey.get(key)?.push(entry)) byKey.set(key, [entry]);
    }
    for (const item of found) {
      const entry = pairs.has(item) ? undefined : byKey.get(foundKey(item))?.pop();
      if (!entry) continue;
      pairs.set(item, entry);
      free.delete(entry);
    }
  }

  const id = (draft: Draft) => draft.id;
  pairBy(id, (item) => baseOf(item, packs)?.id);
  // The same text comes before the same id or name: an earlier import may have kept it under a numbered one.
  pairBy((draft) => `${draft.id} ${texts.get(draft)}`);
  pairBy((draft) => `${placeKey(draft)} ${texts.get(draft)}`);
  pairBy((draft) => `${scopeKey(draft.scope)} ${labelOf(draft)} ${texts.get(draft)}`);
  pairBy(id);
  pairBy(placeKey);
  // A file that names no scope is still in the library after the user has moved it to a project.
  const anywhere = (draft: Draft) => `${labelOf(draft)} ${texts.get(draft)}`;
  pairBy(anywhere, ({ draft, stated }) => (stated.includes('scope') ? undefined : anywhere(draft)));
  return pairs;
}
