import type { Bucket } from '../../shared/api/alerts';
import type { SearchFilter } from '../../shared/api/search';
import { readTime } from '../../shared/query/scalars';
import { isoTime } from '../../shared/time/relative';
import { invalid } from '../errors';
import type { Collection } from './collection';
import { raw, sql } from './sql';

const MAX_BUCKETS = 10_000;

/** Counts alerts by when they were raised. */
export async function histogramOf<Row>(
  collection: Collection<Row>,
  body: SearchFilter & { bucket_size: string },
  tally = raw('count(*)'),
): Promise<{ results: { step_start: string; total: number }[] }> {
  const size = /^\+[1-9]\d*[A-Z]+$/.test(body.bucket_size) && readTime(`NOW${body.bucket_size}`, 0);
  if (!size) throw invalid('bucket_size must look like +1HOUR or +1DAY.', 'bucket_size');
  const buckets = await collection.all<Bucket>(
    sql`SELECT backend_timestamp - backend_timestamp % ${size} AS time, ${tally} AS total
      ${collection.matching(body)} GROUP BY time ORDER BY time LIMIT ${MAX_BUCKETS + 1}`,
  );
  if (buckets.length > MAX_BUCKETS) throw invalid(`That is over ${MAX_BUCKETS} buckets.`, 'bucket_size');
  return { results: buckets.map(({ time, total }) => ({ step_start: isoTime(time), total })) };
}
