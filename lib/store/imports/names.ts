import { type Entry, scopeKey } from '../../entries/entry';
import type { Transaction } from '../database';
import { freeNameIn } from '../free-name';

export async function isNameTaken(tx: Transaction, { id, name, scope }: Entry): Promise<boolean> {
  const namesakes = await tx.objectStore('heads').index('name').getAll(name);
  return namesakes.some((other) => other.id !== id && scopeKey(other.scope) === scopeKey(scope));
}

/** The entry under its own name, or a numbered one if another entry has taken that. */
export async function withFreeName<T extends Entry>(tx: Transaction, entry: T): Promise<T> {
  if (!(await isNameTaken(tx, entry))) return entry;
  const own = await tx.objectStore('heads').get(entry.id);
  const isNumbered = own?.name.startsWith(`${entry.name}-`) && scopeKey(own.scope) === scopeKey(entry.scope);
  return { ...entry, name: own && isNumbered ? own.name : await freeNameIn(tx, entry) };
}

/** Writes made side by side cannot see each other, so one that repeats an id or a name has to wait for its turn. */
export function apart<Item>(items: Item[], entryOf: (item: Item) => Entry): [together: Item[], afterwards: Item[]] {
  const seen = new Set<string>();
  const [together, afterwards]: [Item[], Item[]] = [[], []];
  for (const item of items) {
    const { id, name, scope } = entryOf(item);
    const keys = [id, `${scopeKey(scope)} ${name}`];
    (keys.some((key) => seen.has(key)) ? afterwards : together).push(item);
    for (const key of keys) seen.add(key);
  }
  return [together, afterwards];
}
