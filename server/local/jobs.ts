import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Job } from '../../shared/api/jobs';
import { isoTime } from '../../shared/time/relative';
import { ApiError, causeOf, notFound } from '../errors';
import { JOB_LIFETIME } from '../services/job-owners';
import type { Database } from '../store/database';
import type { Records } from '../store/records';
import { raw } from '../store/sql';

export interface LocalJob extends Job {
  id: number;
  hasFile: boolean;
}

/** Gives a file's text, and reports how many rows are done. */
export type FileWork = (onProgress: (completed: number) => void) => AsyncIterable<string>;

export const EXPORTS_FOLDER = 'exports';

/** Their paths within the data folder. */
export async function finishedExports(database: Database): Promise<string[]> {
  const rows = await database.all<{ doc: string }>(raw(`SELECT doc FROM records WHERE collection = 'jobs'`));
  return rows
    .map(({ doc }) => JSON.parse(doc) as LocalJob)
    .filter(({ hasFile, status }) => hasFile && status === 'COMPLETED')
    .map(({ id }) => `${EXPORTS_FOLDER}/${id}.csv`);
}

/** The vendor's job service, for tenants whose data Merlon holds. */
export class LocalJobs {
  private readonly running = new Set<Promise<unknown>>();
  private lastId: number;

  private constructor(
    private readonly records: Records<LocalJob>,
    private readonly folder: string,
  ) {
    this.lastId = records.all().reduce((highest, job) => Math.max(highest, job.id), 0);
  }

  static async open(records: Records<LocalJob>, dataFolder: string): Promise<LocalJobs> {
    const jobs = new LocalJobs(records, join(dataFolder, EXPORTS_FOLDER));
    await mkdir(jobs.folder, { recursive: true });
    for (const job of records.all().filter(({ status }) => status === 'IN_PROGRESS')) {
      await jobs.fail(job, 'The server stopped before this finished. Start it again.');
    }
    return jobs;
  }

  get(org: string, id: string): LocalJob {
    const job = this.records.get(id);
    if (job?.org_key !== org) throw notFound('The job');
    return job;
  }

  /** For work that is done before the request is answered, so that what was acknowledged is never lost. */
  recordDone(org: string, type: string, total: number): Promise<LocalJob> {
    return this.create(org, type, {
      status: 'COMPLETED',
      progress: { num_total: total, num_completed: total },
    });
  }

  async startFile(org: string, type: string, total: number, work: FileWork): Promise<LocalJob> {
    const progress = { num_total: total, num_completed: 0 };
    const job = await this.create(org, type, { status: 'IN_PROGRESS', progress, hasFile: true });
    const text = work((completed) => (progress.num_completed = completed));
    const run = pipeline(text, createWriteStream(this.fileOf(job), { mode: 0o600, flush: true }))
      .then(() => this.update(job, { status: 'COMPLETED' }))
      .catch((error: unknown) => this.fail(job, causeOf(error)))
      .catch(() => undefined)
      .finally(() => this.running.delete(run));
    this.running.add(run);
    return job;
  }

  read(job: LocalJob): AsyncIterable<Uint8Array> {
    if (!job.hasFile) throw notFound('A file for this job');
    if (job.status !== 'COMPLETED')
      throw new ApiError(409, 'JOB_NOT_COMPLETED', 'The job has not completed.');
    return createReadStream(this.fileOf(job));
  }

  /** Removes a tenant's jobs with their files. */
  async forget(org: string): Promise<void> {
    await this.finish();
    const own = this.records.all().filter(({ org_key }) => org_key === org);
    await Promise.all(own.map((job) => rm(this.fileOf(job), { force: true })));
    await this.records.removeWhere((job) => own.includes(job));
  }

  async finish(): Promise<void> {
    await Promise.all(this.running);
  }

  private async create(
    org: string,
    type: string,
    state: Partial<LocalJob> & Pick<Job, 'status'>,
  ): Promise<LocalJob> {
    const id = ++this.lastId;
    const now = isoTime(Date.now());
    const job = { id, type, org_key: org, create_time: now, last_update_time: now, hasFile: false, ...state };
    await this.records.put(String(id), job);
    await this.removeExpired();
    return job;
  }

  private update(job: LocalJob, change: Partial<Job>): Promise<LocalJob> {
    return this.records.put(String(job.id), {
      ...job,
      ...change,
      id: job.id,
      last_update_time: isoTime(Date.now()),
    });
  }

  private async fail(job: LocalJob, message: string): Promise<void> {
    await rm(this.fileOf(job), { force: true });
    await this.update(job, { status: 'FAILED', progress: { num_total: 0, num_completed: 0, message } });
  }

  private async removeExpired(): Promise<void> {
    const oldest = isoTime(Date.now() - JOB_LIFETIME);
    const isExpired = (job: LocalJob): boolean => job.create_time < oldest;
    for (const job of this.records.all().filter(isExpired)) await rm(this.fileOf(job), { force: true });
    await this.records.removeWhere(isExpired);
  }

  private fileOf(job: LocalJob): string {
    return join(this.folder, `${job.id}.csv`);
  }
}
