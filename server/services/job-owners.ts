import { DAY } from '../../shared/time/relative';
import type { Records } from '../store/records';

export const JOB_LIFETIME = 30 * DAY;

export interface JobOwner {
  expiresAt: number;
}

/** Who started each job. The vendor cannot tell, because everyone shares a linked tenant's key. */
export class JobOwners {
  constructor(private readonly records: Records<JobOwner>) {}

  async record(org: string, jobId: string, callerId: string): Promise<void> {
    await this.records.removeWhere((owner) => owner.expiresAt <= Date.now());
    await this.records.put(JSON.stringify([org, jobId, callerId]), { expiresAt: Date.now() + JOB_LIFETIME });
  }

  owns(org: string, jobId: string, callerId: string): boolean {
    return (this.records.get(JSON.stringify([org, jobId, callerId]))?.expiresAt ?? 0) > Date.now();
  }
}
