/** The vendor's search jobs, for tenants whose data Merlon holds. They live in memory. */
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { WireProgress } from '../../../shared/api/search-jobs';
import { SECOND } from '../../../shared/time/relative';
import { notFound } from '../../errors';
import { SEARCH_LIFETIME } from '../../services/job-owners';
import type { Cancellable, Database } from '../../store/database';
import type { Scope } from '../../store/telemetry/collections';

/** An answer waits this long for the work, so that a quick search needs one request, and a slow one shows progress. */
const PATIENCE = SECOND;
const MAX_JOBS = 5000;
const MAX_KEPT_PARTS = 6;

type Parts<T> = { [Name in keyof T]: [key: string, work: () => Promise<T[Name]>] };

/** Thousands lie idle until they expire, so each keeps only its request and its counts. */
export class SearchJob<Task = unknown> implements Cancellable {
  readonly startedAt = Date.now();
  aborted = false;
  private readonly parts = new Map<string, Promise<unknown>>();

  constructor(
    private readonly database: Database,
    readonly org: string,
    /** What it is a job for, so that its id is of no use to another call. */
    readonly kind: string,
    private readonly makeTask: (scope: Scope) => Task,
  ) {}

  /** It is made anew each time, and refuses a bad request. */
  task(): Task {
    return this.makeTask({ reader: this.database.searching(this), org: this.org, now: this.startedAt });
  }

  /**
   * Gives the parts that are ready in time. Each is worked out once under its key, and counts as one searcher.
   * Those named in `bulky` are forgotten once the whole answer is given, so that idle jobs hold little.
   */
  async gather<T extends object>(
    parts: Parts<T>,
    bulky: (keyof T)[] = [],
  ): Promise<Partial<T> & WireProgress> {
    const ready: Partial<T> = {};
    const names = Object.keys(parts) as (keyof T)[];
    const works = names.map(async (name) => {
      const [key, work] = parts[name];
      if (!this.parts.has(key)) this.parts.set(key, work());
      ready[name] = (await this.parts.get(key)) as T[keyof T];
    });
    for (const key of [...this.parts.keys()].slice(0, -MAX_KEPT_PARTS)) this.parts.delete(key);
    try {
      await Promise.race([Promise.all(works), pause(PATIENCE, undefined, { ref: false })]);
    } catch (error) {
      throw this.aborted ? notFound('The job') : error;
    }
    const completed = Object.keys(ready).length;
    if (completed === names.length) for (const name of bulky) this.parts.delete(parts[name][0]);
    return { ...ready, contacted: names.length, completed };
  }

  cancel(): void {
    this.aborted = true;
  }

  throwIfAborted(): void {
    if (this.aborted) throw notFound('The job');
  }
}

export class SearchJobs {
  /** Oldest first. */
  private readonly jobs = new Map<string, SearchJob>();

  constructor(private readonly database: Database) {}

  start<Task>(org: string, kind: string, makeTask: (scope: Scope) => Task): { job_id: string } {
    for (const [id, job] of this.jobs) {
      if (job.startedAt + SEARCH_LIFETIME > Date.now() && this.jobs.size < MAX_JOBS) break;
      this.cancel(job.org, id);
    }
    const job = new SearchJob(this.database, org, kind, makeTask);
    job.task();
    const job_id = randomUUID();
    this.jobs.set(job_id, job);
    return { job_id };
  }

  /** `kind` stands for the type of the task that the job was started with. */
  get<Task>(org: string, kind: string, id: string): SearchJob<Task> {
    const job = this.jobs.get(id);
    if (job?.org !== org || job.kind !== kind) throw notFound('The job');
    return job as SearchJob<Task>;
  }

  cancel(org: string, id: string): void {
    const job = this.jobs.get(id);
    if (job?.org !== org) return;
    job.cancel();
    this.jobs.delete(id);
  }

  close(): void {
    for (const job of this.jobs.values()) job.cancel();
  }
}
