import { DAY, MINUTE } from '../../shared/time/relative';
import type { Records } from '../store/records';

export const JOB_LIFETIME = 30 * DAY;

export const SEARCH_LIFETIME = 30 * MINUTE;

export interface JobOwner {
  expiresAt: number;
}

/** Who started each job. The vendor cannot tell, because everyone shares a linked tenant's key. */
export class JobOwners {
  /** Searches are many and short-lived, and must not wait for an import to finish a write. Oldest first. */
  private readonly searches = new Map<string, JobOwner>();

  constructor(private readonly records: Records<JobOwner>) {}

  recordSearch(org: string, jobId: string, callerId: string): void {
    for (const [key, { expiresAt }] of this.searches) {
      if (expiresAt > Date.now()) break;
      this.searches.delete(key);
    }
    const key = JSON.stringify([org, jobId, callerId]);
    this.searches.delete(key);
    this.searches.set(key, { expiresAt: Date.now() + SEARCH_LIFETIME });
  }

  async record(org: string, jobId: string, callerId: string): Promise<void> {
    await this.records.removeWhere((owner) => owner.expiresAt <= Date.now());
    await this.records.put(JSON.stringify([org, jobId, callerId]), { expiresAt: Date.now() + JOB_LIFETIME });
  }

  owns(org: string, jobId: string, callerId: string): boolean {
    const key = JSON.stringify([org, jobId, callerId]);
    return [this.searches.get(key), this.records.get(key)].some(
      (owner) => owner && owner.expiresAt > Date.now(),
    );
  }
}
