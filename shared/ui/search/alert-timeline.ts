import type { alertHistogram } from '../../api/alerts';
import type { Client } from '../../client/client';
import type { SearchSource } from './config';

const SEVERE = 7;

/** Alerts over time, with the severe ones set apart. */
export function alertTimeline(
  client: Client,
  call: typeof alertHistogram,
): SearchSource<unknown>['timeline'] {
  return async (filter, bucket_size, signal) => {
    const body = { ...filter, bucket_size };
    const minimum_severity = Math.max(SEVERE, Number(filter.criteria?.minimum_severity) || 0);
    const [all, severe] = await Promise.all([
      client.call(call, { body }, signal),
      client.call(call, { body: { ...body, criteria: { ...filter.criteria, minimum_severity } } }, signal),
    ]);
    return { all, severe };
  };
}
