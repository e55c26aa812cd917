import { type Entry, type Scope, scopeKey } from '../entries/entry';
import { Numbering } from '../formats/numbering';
import type { Listed } from './library';

/** Numbers the entries whose names are taken, in place. The name as it was stays as the title. */
export function giveNames(entries: Entry[], listed: Listed[], removed: Set<string>): void {
  const scopes = new Map<string, Numbering>();
  const namesIn = (scope: Scope) => {
    const names = scopes.get(scopeKey(scope)) ?? new Numbering();
    scopes.set(scopeKey(scope), names);
    return names;
  };
  const places = new Map<string, string>();
  for (const { id, name, scope } of listed.filter((entry) => !removed.has(entry.id))) {
    namesIn(scope).reserve(name);
    places.set(id, `${scopeKey(scope)} ${name}`);
  }
  const staysPut = ({ id, name, scope }: Entry) => places.get(id) === `${scopeKey(scope)} ${name}`;
  // Free names go first, so that a numbered `a-2` never displaces an entry that is really called so.
  const clashing = entries.filter((entry) => !staysPut(entry) && !namesIn(entry.scope).reserve(entry.name));
  for (const entry of clashing) {
    entry.title ??= entry.name;
    entry.name = namesIn(entry.scope).claim(entry.name);
  }
}
