/** One lookup's dealings with one tenant: how it searches, how far back, and how many requests it may spend. */
import type { Activity } from '../api/activity';
import { callId, type Call, type Input, type Result, type Shape } from '../api/call';
import {
  observationSearch,
  processSearch,
  type JobBody,
  type Rows,
  type SearchCalls,
} from '../api/investigate';
import type { SearchFilter } from '../api/search';
import type { Counts } from '../api/search-jobs';
import type { Client } from '../client/client';
import { MerlonError } from '../client/errors';
import type { Pace } from '../client/poll';
import { untilDone } from '../client/search-jobs';
import { DAY, isoTime } from '../time/relative';

/** A tenant, as a lookup needs it. */
export interface Access {
  client: Pick<Client, 'call'>;
  /** Its data is the vendor's, who keeps it only for a while. */
  isLinked: boolean;
  /** Whether the caller may make a call, and the tenant can answer it. */
  offers: (call: Call) => boolean;
  /** The private calls that it has refused, which are not tried again. */
  refused: Set<string>;
}

/** The days that the vendor keeps. */
export const EVENT_DAYS = 30;
export const ALERT_DAYS = 180;

/** Slower than a search page's, since each try is a request of the budget. */
const PACE: Pace = { delay: 1200, growth: 1.5, maxDelay: 5000, maxTries: 8 };

export function capped(): MerlonError {
  return new MerlonError('upstream', 'There was too much to search in one go. Look it up by itself.', {
    code: 'CAPPED',
  });
}

function unfinished(): MerlonError {
  return new MerlonError('upstream', 'The search did not finish in time.', { code: 'JOB_UNFINISHED' });
}

export function isRefusal(error: unknown): boolean {
  if (!(error instanceof MerlonError)) return false;
  return ['forbidden', 'unsupported', 'config'].includes(error.kind) || error.code === 'UPSTREAM_FORBIDDEN';
}

export class Inquiry {
  private search: SearchCalls;

  constructor(
    readonly access: Access,
    private readonly signal: AbortSignal,
    public budget = Infinity,
  ) {
    this.search = access.offers(processSearch.start) ? processSearch : observationSearch;
  }

  get isOfObservations(): boolean {
    return this.search === observationSearch;
  }

  /** A search with no range would get the vendor's own default, which is shorter than what it keeps. */
  get alertRange(): SearchFilter['time_range'] {
    const now = Date.now();
    return { start: isoTime(this.access.isLinked ? now - ALERT_DAYS * DAY : 0), end: isoTime(now + DAY) };
  }

  async call<S extends Shape>(call: Call<S>, input: Input<S>): Promise<Result<S>> {
    if (--this.budget < 0) throw capped();
    return this.access.client.call(call, input, this.signal);
  }

  /** For a call that the answer can do without. It gives nothing on any failure. */
  async perhaps<S extends Shape>(call: Call<S>, input: Input<S>): Promise<Result<S> | undefined> {
    const { offers, refused } = this.access;
    if (!offers(call) || refused.has(callId(call))) return undefined;
    return this.call(call, input).catch((error: unknown) => {
      this.signal.throwIfAborted();
      if (isRefusal(error) || (error instanceof MerlonError && error.code === 'UNEXPECTED_ANSWER'))
        refused.add(callId(call));
      return undefined;
    });
  }

  /** The newest first. `found` can be more than the rows. */
  async rows(body: JobBody, rows: number): Promise<{ rows: Activity[]; found: number; available: number }> {
    const sort = [{ field: 'device_timestamp', order: 'DESC' } as const];
    const [search, jobId] = await this.start('start', { sort, ...body, rows: Math.max(rows, 1) });
    const ask = (): Promise<Rows> =>
      this.call(search.results, { params: { jobId }, query: { start: 0, rows } });
    return this.whole(ask);
  }

  async counts(filter: SearchFilter, field: string, rows: number): Promise<Counts> {
    const [search, jobId] = await this.start('startCounts', { ...filter, terms: { fields: [field], rows } });
    return this.whole(() => this.call(search.counts, { params: { jobId }, query: { limit: rows } }));
  }

  private async whole<T extends Rows | Counts>(ask: () => Promise<T>): Promise<T> {
    const answer = await untilDone(ask, PACE, this.signal);
    if (!answer.isDone) throw unfinished();
    return answer;
  }

  /** What a linked tenant is licensed for is known only from its refusal. */
  private async start(
    kind: 'start' | 'startCounts',
    given: JobBody & { terms?: { fields: string[]; rows: number } },
  ): Promise<[SearchCalls, string]> {
    const { search } = this;
    const time_range = this.access.isLinked ? { window: `-${EVENT_DAYS}d` } : undefined;
    const body = { query: '*:*', time_range, ...given };
    try {
      return [
        search,
        await (kind === 'start'
          ? this.call(search.start, { body })
          : this.call(search.startCounts, { body })),
      ];
    } catch (error) {
      if (search === observationSearch || !isRefusal(error)) throw error;
      this.search = observationSearch;
      return this.start(kind, given);
    }
  }
}
