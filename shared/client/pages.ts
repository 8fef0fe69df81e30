import { MAX_SEARCH_DEPTH, type Page } from '../api/search';

const PAGE_SIZE = 2000;

type Read<Row> = (skipped: number, rows: number) => Promise<Page<Row>>;

async function readUpTo<Row>(read: Read<Row>, wanted: (total: number) => number): Promise<Page<Row>> {
  const rows: Row[] = [];
  for (;;) {
    const page = await read(rows.length, Math.min(PAGE_SIZE, MAX_SEARCH_DEPTH - rows.length));
    rows.push(...page.rows);
    const hasMore = page.rows.length > 0 && rows.length < wanted(page.total);
    if (!hasMore) return { rows, total: page.total };
  }
}

/** A search's rows, as far as a search reaches. */
export function readPages<Row>(read: Read<Row>): Promise<Page<Row>> {
  return readUpTo(read, (total) => Math.min(total, MAX_SEARCH_DEPTH));
}

/** Every row of a search, or nothing if some are out of its reach. */
export async function readWhole<Row>(read: Read<Row>): Promise<Row[] | undefined> {
  const { rows, total } = await readUpTo(read, (found) => (found > MAX_SEARCH_DEPTH ? 0 : found));
  return rows.length < total ? undefined : rows;
}
