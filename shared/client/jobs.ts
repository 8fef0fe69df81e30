import { getJob, type Job } from '../api/jobs';
import type { Client } from './client';
import { MerlonError } from './errors';
import { poll, type Pace } from './poll';

export const WORKFLOW_PACE: Pace = { delay: 500, growth: 1.5, maxTries: 10 };
export const EXPORT_PACE: Pace = { delay: 500, growth: 1.5, maxDelay: 120_000, maxTries: 29 };

/** A new job can be unknown to the vendor's job service for a moment. */
const TOLERATED_FAILURES = 2;

/** Follows a job to its end. If the tries run out first, it gives the job as it last stood. */
export async function followJob(
  client: Client,
  jobId: string,
  pace: Pace,
  signal: AbortSignal,
  onProgress?: (job: Job) => void,
): Promise<Job | undefined> {
  let latest: Job | undefined;
  let failures = 0;
  async function attempt(): Promise<Job | undefined> {
    try {
      latest = await client.call(getJob, { params: { jobId } }, signal);
    } catch (error) {
      const mayPass = error instanceof MerlonError && ['not-found', 'upstream'].includes(error.kind);
      if (!mayPass || ++failures > TOLERATED_FAILURES) throw error;
      return undefined;
    }
    onProgress?.(latest);
    return latest.status === 'COMPLETED' || latest.status === 'FAILED' ? latest : undefined;
  }
  return (await poll(attempt, pace, signal)) ?? latest;
}
