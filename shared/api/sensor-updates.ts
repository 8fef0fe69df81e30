/** Jobs that roll a sensor version out over many devices. */
import { declareCall } from './call';
import type { DeploymentType, DeviceFilter } from './devices';
import { wholePageOf, type Page, type SearchAnswer, type SearchBody } from './search';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const reads = { ...cloud, method: 'POST', access: 'read', permission: 'device:READ' } as const;
const writes = { ...cloud, access: 'write', permission: 'org.kits:EXECUTE' } as const;

const JOBS = '/sensor_update_service/v3/orgs/{org}/jobs';
// Not `jobId`, which names the jobs that only their creator may follow.
const JOB = `${JOBS}/{updateId}`;

export const MAX_JOB_NAME_LENGTH = 100;
export const DUPLICATE_JOB_NAME = 'DUPLICATE_JOB_NAME';
export const SENSOR_STATUSES = ['PENDING', 'PROCESSING', 'COMPLETED', 'FAILED', 'SKIPPED'] as const;

export interface UpdateJob {
  id: string;
  name: string;
  job_type?: string;
  status: string;
  /** The versions are by kind of sensor. */
  options?: { sensor_version?: Record<string, string> };
  created_by?: string;
  create_time?: string;
  /** How many of its sensors have each status. */
  counts?: Record<string, number>;
}

export interface JobSensor {
  device_id: number;
  name: string;
  os_version?: string | null;
  from_version?: string | null;
  to_version?: string | null;
  status: string;
  reason?: string | null;
  update_time?: string | null;
}

export function isUnderWay({ status }: UpdateJob): boolean {
  return !['COMPLETED', 'FAILED', 'CANCELLED', 'STOPPED'].includes(status);
}

function readJob(job: UpdateJob): UpdateJob {
  if (!job.id) throw new TypeError('It has no id.');
  return { ...job, id: String(job.id), name: job.name || String(job.id), status: job.status || 'CREATED' };
}

type OfJob = { params: { updateId: string } };

export const addUpdateJob = declareCall<{
  body: {
    job_type: DeploymentType;
    name: string;
    options: { sensor_version: Record<string, string> };
    search_definition: DeviceFilter;
  };
  answer: UpdateJob;
  result: UpdateJob;
}>({ ...writes, method: 'POST', path: JOBS, read: readJob });

export const searchUpdateJobs = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<UpdateJob>;
  result: UpdateJob[];
}>({ ...reads, path: `${JOBS}/_search`, read: ({ results }) => results.map(readJob) });

export const getUpdateJob = declareCall<OfJob & { answer: UpdateJob; result: UpdateJob }>({
  ...reads,
  method: 'GET',
  path: JOB,
  read: readJob,
});

export const renameUpdateJob = declareCall<OfJob & { body: { name: string }; answer: undefined }>({
  ...writes,
  method: 'PUT',
  path: JOB,
});

/** What has not been updated yet is called off. */
export const deleteUpdateJob = declareCall<OfJob & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: JOB,
});

/** `start` counts from 0. */
export const searchJobSensors = declareCall<
  OfJob & { body: SearchBody; answer: SearchAnswer<JobSensor>; result: Page<JobSensor> }
>({
  ...reads,
  path: `${JOB}/sensors/_search`,
  read: wholePageOf,
});

export const exportJobSensors = declareCall<
  OfJob & { body: SearchBody; answer: AsyncIterable<Uint8Array | string>; result: Blob }
>({ ...reads, path: `${JOB}/sensors/_export`, download: true });
