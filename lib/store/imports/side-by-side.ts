import pMap from 'p-map';

/**
 * Several times faster than one after another. With thousands of requests at once, a chat's message to the worker would
 * queue behind all their answers.
 */
export const sideBySide = <Item, Result>(items: Item[], work: (item: Item) => Result): Promise<Awaited<Result>[]> =>
  pMap(items, async (item): Promise<Awaited<Result>> => await work(item), { concurrency: 16 });
