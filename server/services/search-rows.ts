/** Telemetry searches, as Merlon's own services run them on any kind of tenant. */
import {
  cancelSearch,
  readRows,
  type JobBody,
  type RowsAnswer,
  type SearchCalls,
} from '../../shared/api/investigate';
import type { Pace } from '../../shared/client/poll';
import { untilDone } from '../../shared/client/search-jobs';
import type { TenantHandle } from '../gateway/exchange';

/** About twenty seconds in all, since a person's request is waiting. */
const PACE: Pace = { delay: 100, growth: 1.6, maxDelay: 2000, maxTries: 15 };

/** If time runs out, it gives the last answer, whose progress says that it is partial. */
export async function untilWhole(
  ask: () => Promise<RowsAnswer>,
  signal = new AbortController().signal,
): Promise<RowsAnswer> {
  async function attempt(): Promise<ReturnType<typeof readRows> & { answer: RowsAnswer }> {
    const answer = await ask();
    return { ...readRows(answer), answer };
  }
  return (await untilDone(attempt, PACE, signal)).answer;
}

export async function searchRows(
  tenant: TenantHandle,
  calls: SearchCalls,
  { start, rows, ...body }: JobBody & { start: number; rows: number },
  signal?: AbortSignal,
): Promise<RowsAnswer> {
  const { job_id: jobId } = await tenant.call(calls.start, { body: { ...body, rows: start + rows } });
  try {
    return await untilWhole(
      () => tenant.call(calls.results, { params: { jobId }, query: { start, rows } }),
      signal,
    );
  } finally {
    // A job that cannot be cancelled ends by itself.
    if (signal?.aborted) await tenant.call(cancelSearch, { params: { jobId } }).catch(() => undefined);
  }
}
