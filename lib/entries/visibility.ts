import type { Delivery } from './entry';
import type { Head } from './head';
import { isSwitchedOff, type TagSwitches } from './tags';

/** Where a message is about to be sent. */
export interface Place {
  /** An origin. Without one, only entries that apply on every site do. */
  site?: string;
  model?: string | null;
  project?: string | null;
  conversation?: string | null;
  /** Narrowest first. */
  tagSwitches?: TagSwitches[];
}

export interface Visible {
  head: Head;
  /** The entry's own delivery where its bindings hold and its tags are on, and `mention` elsewhere. */
  delivery: Delivery;
}

const NARROWNESS = { everywhere: 0, project: 1, conversation: 2 };

/** `site` is an origin, or a bare host as people write it in a bundle. */
export const isSite = (site: string, origin: string | undefined): boolean =>
  site === origin || site === origin?.replace(/^https?:\/\//, '');

const modelWords = (name: string) =>
  ` ${name
    .toLowerCase()
    .replace(/\(.*?\)/g, '')
    .match(/\p{L}+|\d+(?:\.\d+)*/gu)
    ?.join(' ')} `;

/** Sites decorate model names, so "GPT-5" is "GPT 5 Thinking", but not "GPT-5.1". */
export const isModel = (wanted: string, shown: string | null | undefined): boolean =>
  !!shown && modelWords(shown).includes(modelWords(wanted));

function maySee({ active, onlyOn, scope }: Head, place: Place): boolean {
  if (!active || (onlyOn.length > 0 && !onlyOn.some((site) => isSite(site, place.site)))) return false;
  return scope.type === 'everywhere' || scope.id === place[scope.type];
}

function deliveryAt({ boundTo, delivery, scope, tags }: Head, place: Place): Delivery {
  if (scope.type === 'conversation') return 'always';
  const bound =
    boundTo.length === 0 ||
    boundTo.some(({ site, model }) => isSite(site, place.site) && (!model || isModel(model, place.model)));
  return bound && !isSwitchedOff(tags, place.tagSwitches ?? []) ? delivery : 'mention';
}

/** What a conversation may see, and how, by name. Of two entries with one name, the narrower scope wins. */
export function visibleAt(heads: Iterable<Head>, place: Place): Map<string, Visible> {
  const visible = new Map<string, Visible>();
  for (const head of heads) {
    if (!maySee(head, place)) continue;
    const rival = visible.get(head.name)?.head;
    if (rival && NARROWNESS[rival.scope.type] >= NARROWNESS[head.scope.type]) continue;
    visible.set(head.name, { head, delivery: deliveryAt(head, place) });
  }
  return visible;
}
