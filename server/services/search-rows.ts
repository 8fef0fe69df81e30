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
import { ApiError } from '../errors';
import type { TenantHandle } from '../gateway/exchange';

/** About twenty seconds in all, since a person's request is waiting. */
const PACE: Pace = { delay: 100, growth: 1.6, maxDelay: 2000, maxTries: 15 };

function unexpected(): ApiError {
  return new ApiError(
    502,
    'UPSTREAM_ERROR',
    'The vendor’s answer to the search is not in the expected form.',
  );
}

/** If time runs out, it gives the last answer, whose progress says that it is partial. */
export async function untilWhole(
  ask: () => Promise<RowsAnswer>,
  signal = new AbortController().signal,
  pace = PACE,
): Promise<RowsAnswer> {
  async function attempt(): Promise<ReturnType<typeof readRows> & { answer: RowsAnswer }> {
    const answer = await ask();
    const found = readRows(answer);
    // A missing count must not pass for none.
    if (found.parts > 0 && found.isDone && typeof answer.num_found !== 'number') throw unexpected();
    return { ...found, answer };
  }
  return (await untilDone(attempt, pace, signal)).answer;
}

export async function searchRows(
  tenant: TenantHandle,
  calls: SearchCalls,
  { start, rows, ...body }: JobBody & { start: number; rows: number },
  signal?: AbortSignal,
  pace?: Pace,
): Promise<RowsAnswer> {
  const started = await tenant.call(calls.start, { body: { ...body, rows: Math.max(start + rows, 1) } });
  const jobId = String((started as Partial<typeof started> | undefined)?.job_id ?? '');
  if (!jobId) throw unexpected();
  try {
    return await untilWhole(
      () => tenant.call(calls.results, { params: { jobId }, query: { start, rows } }),
      signal,
      pace,
    );
  } finally {
    // A job that cannot be cancelled ends by itself.
    if (signal?.aborted) void tenant.call(cancelSearch, { params: { jobId } }).catch(() => undefined);
  }
}
