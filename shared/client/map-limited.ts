import pLimit from 'p-limit';

/** Like `Promise.all` over a map, with at most `limit` under way at once. */
export function mapLimited<Item, T>(
  items: Item[],
  limit: number,
  work: (item: Item) => Promise<T>,
): Promise<T[]> {
  const turn = pLimit(limit);
  return Promise.all(items.map((item) => turn(work, item)));
}
