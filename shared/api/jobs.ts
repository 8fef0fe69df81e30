import { declareCall } from './call';

const reads = { access: 'read', scope: 'tenant', home: 'tenant', permission: 'jobs.status:READ' } as const;
const JOB = '/jobs/v1/orgs/{org}/jobs/{jobId}';

export interface Job {
  id: number | string;
  type: string;
  status: 'CREATED' | 'QUEUED' | 'IN_PROGRESS' | 'COMPLETED' | 'FAILED';
  /** It can be absent, and a completed workflow job can report 0 of 0. */
  progress?: { num_total: number; num_completed: number; message?: string };
  org_key: string;
  create_time: string;
  last_update_time: string;
}

export const getJob = declareCall<{ params: { jobId: string }; answer: Job }>({
  ...reads,
  method: 'GET',
  path: JOB,
});

/** `time_zone` is Merlon's addition: the gateway writes the file's times in that zone. */
export const downloadJob = declareCall<{
  params: { jobId: string };
  query: { time_zone?: string };
  answer: AsyncIterable<Uint8Array | string>;
  result: Blob;
}>({
  ...reads,
  method: 'GET',
  path: `${JOB}/download`,
  download: true,
});
