import type { Head } from '../entries/head';
import { Fit, foldCase, type Hit } from '../entries/search';
import type { Part } from './select';

export interface Options {
  list: Part[];
  /** Enter would accept the first one. It does only where the query can hardly be anything but its name. */
  preselected: boolean;
}

/** What the picker offers for the text after a trigger. `name/` offers that entry's files. */
export function optionsFor(query: string, search: (query: string) => Hit<Head>[]): Options {
  const slash = query.indexOf('/');
  if (slash >= 0) {
    const [owner] = search(query.slice(0, slash));
    const wanted = foldCase(query.slice(slash + 1));
    const list =
      owner?.fit === Fit.exact
        ? owner.item.paths.filter((path) => foldCase(path).includes(wanted)).map((path) => ({ head: owner.item, path }))
        : [];
    return { list, preselected: wanted !== '' && foldCase(list[0]?.path ?? '').startsWith(wanted) };
  }
  const isAmount = /^\p{N}+$/u.test(query);
  const hits = search(query).filter(({ fit }) => !isAmount || fit <= Fit.word);
  const isPlain = query !== '' && !isAmount && (query === query.toLowerCase() || query !== query.toUpperCase());
  return {
    list: hits.map(({ item }) => ({ head: item })),
    preselected: isPlain && (hits[0]?.fit ?? Fit.inText) <= Fit.word,
  };
}
