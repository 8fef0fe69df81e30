/** Following the vendor's searches, whose answers are partial until every searcher has reported. */
import type { Activity } from '../api/activity';
import { cancelSearch, processSearch, type DetailsBody, type SearchCalls } from '../api/investigate';
import { getTree, processesIn, startTree, type TreePart, type UnreadTree } from '../api/process-analysis';
import type { Counts, CountsBody, Progress } from '../api/search-jobs';
import type { Client } from './client';
import { MerlonError } from './errors';
import { poll, type Pace } from './poll';
import { inTurns } from './turns';

export const SEARCH_PACE: Pace = { delay: 500, growth: 1.25, maxDelay: 5000, maxTries: 31 };
export const FACET_PACE: Pace = { delay: 500, maxTries: 9 };
const DETAILS_PACE: Pace = { delay: 1000, maxTries: 11 };
const NODE_DETAILS_PACE: Pace = { delay: 2000, maxTries: 31 };
export const SIGNATURE_PACE: Pace = { delay: 1000, maxTries: 6 };
const TREE_PACE: Pace = { delay: 1000, maxTries: 120 };

export const FACET_ROWS = 50;

/** Asks until the answer is whole. If the tries run out first, it gives the last one, which is not `isDone`. */
export async function untilDone<T extends Progress>(
  ask: () => Promise<T>,
  pace: Pace,
  signal: AbortSignal,
  onPartial?: (answer: T, retries: number) => void,
): Promise<T> {
  const answers: { last?: T; retries: number } = { retries: 0 };
  async function attempt(): Promise<T | undefined> {
    const answer = (answers.last = await ask());
    if (answer.isDone) return answer;
    onPartial?.(answer, answers.retries++);
    return undefined;
  }
  return (await poll(attempt, pace, signal)) ?? answers.last ?? ask();
}

/** Nobody waits for it: a job that cannot be cancelled ends by itself. */
export function cancelJob(client: Client, jobId: string): void {
  client.quietly(cancelSearch, { params: { jobId } });
}

export async function loadCounts(
  client: Client,
  calls: SearchCalls,
  body: CountsBody,
  signal: AbortSignal,
  onAbandoned?: (jobId: string) => void,
): Promise<Counts> {
  const jobId = await client.call(calls.startCounts, { body }, signal);
  const ask = (): Promise<Counts> => {
    return client.call(calls.counts, { params: { jobId }, query: { limit: FACET_ROWS } }, signal);
  };
  let counts: Counts | undefined;
  try {
    return (counts = await untilDone(ask, FACET_PACE, signal));
  } finally {
    if (signal.aborted || counts?.isDone === false) onAbandoned?.(jobId);
  }
}

/** Gives nothing when the job ends without finding it. */
export async function loadDetails(
  client: Client,
  calls: SearchCalls,
  body: DetailsBody,
  signal: AbortSignal,
  pace = DETAILS_PACE,
): Promise<Activity[]> {
  const jobId = await client.call(calls.startDetails, { body }, signal);
  const { rows, isDone, parts } = await untilDone(
    () => client.call(calls.details, { params: { jobId } }, signal),
    pace,
    signal,
  );
  if (isDone || rows.length > 0) return rows;
  const message = parts === 0 ? 'No searcher took up the request.' : 'The search did not finish in time.';
  throw new MerlonError('upstream', message, { code: 'JOB_UNFINISHED' });
}

export async function loadProcess(
  client: Client,
  guid: string,
  signal: AbortSignal,
  pace = NODE_DETAILS_PACE,
): Promise<Activity | undefined> {
  return (await loadDetails(client, processSearch, { process_guids: [guid] }, signal, pace))[0];
}

/** The vendor says "not found" either inside the answer or as a 404. Both come out as the first. */
export async function loadTreePart(
  client: Client,
  body: { process_guid: string; parent_guid?: string },
  signal: AbortSignal,
): Promise<TreePart> {
  try {
    const jobId = await client.call(startTree, { body }, signal);
    const ask = (): Promise<UnreadTree> => {
      return client.call(getTree, { params: { jobId }, query: { format: 'tree' } }, signal);
    };
    const { root, ...progress } = await untilDone(ask, TREE_PACE, signal);
    return { ...progress, processes: await inTurns(processesIn(root)) };
  } catch (error) {
    if (!(error instanceof MerlonError) || error.kind !== 'not-found') throw error;
    return { completed: 1, parts: 1, isDone: true, exception: 'NOT_FOUND', processes: [] };
  }
}
