import type { Delivery, Kind } from '@/lib/entries/entry';
import type { Head } from '@/lib/entries/head';

/** An empty value lets everything through. */
export interface Filters {
  kind: Kind | 'ai' | '';
  delivery: Delivery | '';
  tag: string;
  /** A project's id, or `none`. */
  project: string;
  pack: string;
  state: 'on' | 'off' | 'unused' | '';
}

export const NO_FILTERS: Filters = { kind: '', delivery: '', tag: '', project: '', pack: '', state: '' };

function passes(head: Head, { kind, delivery, tag, project, pack, state }: Filters): boolean {
  return (
    (!kind || (kind === 'ai' ? head.author === 'ai' : head.kind === kind)) &&
    (!delivery || head.delivery === delivery) &&
    (!tag || head.tags.includes(tag)) &&
    (!project || project === (head.scope.type === 'project' ? head.scope.id : 'none')) &&
    (!pack || head.pack?.name === pack) &&
    (!state || (state === 'unused' ? head.uses === 0 : head.active === (state === 'on')))
  );
}

export type Order = 'name' | 'use' | 'change' | 'cost';

export interface View {
  query: string;
  filters: Filters;
  order: Order;
}

const COMPARE: Record<Exclude<Order, 'name'>, (a: Head, b: Head) => number> = {
  use: (a, b) => b.uses - a.uses || b.usedAt - a.usedAt,
  change: (a, b) => b.updatedAt - a.updatedAt,
  cost: (a, b) => b.cost.whole - a.cost.whole,
};

/** `found` comes by name, or best match first during a search, and the first order leaves it so. */
export function arrange(found: Head[], filters: Filters, order: Order): Head[] {
  const shown = found.filter((head) => passes(head, filters));
  return order === 'name' ? shown : shown.sort(COMPARE[order]);
}
