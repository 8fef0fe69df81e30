import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../shared/time/relative';
import { ApiError } from '../errors';

const MAX_IN_FLIGHT = 16;
const DEFAULT_PAUSE_SECONDS = 60;
const MAX_PAUSE_SECONDS = 3600;

/** The vendor's example limit is 1,000 requests in 5 minutes. What nobody is waiting for keeps well inside it. */
const RATE_WINDOW = 5 * MINUTE;
const BACKGROUND_SHARE = 300;
const BACKGROUND_CEILING = 800;
const PROBING_CEILING = 700;

/** The times of the latest requests. */
class Tally {
  private readonly times: number[] = [];

  constructor(private readonly kept: number) {}

  add(): void {
    if (this.times.push(Date.now()) > this.kept) this.times.shift();
  }

  /** The milliseconds until fewer than `count` lie within the window. */
  waitBelow(count: number): number {
    return Math.max((this.times.at(-count) ?? 0) + RATE_WINDOW - Date.now(), 0);
  }
}

export type Priority = 'person' | 'background';

/** One for each vendor host, since the vendor counts requests by source address and not by key. */
export class Limiter {
  private inFlight = 0;
  private pausedUntil = 0;
  private readonly waiting: Record<Priority, (() => void)[]> = { person: [], background: [] };
  private readonly readsByTenant = new Map<string, Map<string, Promise<Buffer | undefined>>>();
  private readonly sent = new Tally(BACKGROUND_CEILING);
  private readonly sentInBackground = new Tally(BACKGROUND_SHARE);

  /** Settles when one more background request fits. */
  async backgroundTurn(signal: AbortSignal): Promise<void> {
    for (;;) {
      const wait = Math.max(
        this.sentInBackground.waitBelow(BACKGROUND_SHARE),
        this.sent.waitBelow(BACKGROUND_CEILING),
        this.pausedUntil - Date.now(),
      );
      if (wait <= 0) return this.sentInBackground.add();
      await sleep(wait, undefined, { signal });
    }
  }

  /** Linking takes a dozen requests, so a long list of tenants has to pause. */
  checkRoomToProbe(): void {
    const retryAfterSeconds = Math.ceil(this.sent.waitBelow(PROBING_CEILING) / SECOND);
    if (retryAfterSeconds === 0) return;
    const message = 'Merlon is close to the vendor’s rate limit, so it is holding this back for a while.';
    throw new ApiError(429, 'NEAR_RATE_LIMIT', message, { retryAfterSeconds });
  }

  async run<T>(priority: Priority, send: () => Promise<T>): Promise<T> {
    this.refuseWhilePaused();
    if (this.inFlight < MAX_IN_FLIGHT) this.inFlight++;
    else await new Promise<void>((resolve) => this.waiting[priority].push(resolve));
    try {
      this.refuseWhilePaused();
      this.sent.add();
      return await send();
    } finally {
      const next = this.waiting.person.shift() ?? this.waiting.background.shift();
      if (next) next();
      else this.inFlight--;
    }
  }

  /** One tenant's identical reads in flight share a request. */
  merge(org: string, key: string, read: () => Promise<Buffer | undefined>): Promise<Buffer | undefined> {
    const reads = this.readsByTenant.get(org) ?? new Map<string, Promise<Buffer | undefined>>();
    this.readsByTenant.set(org, reads);
    const shared = reads.get(key) ?? read().finally(() => reads.delete(key));
    reads.set(key, shared);
    return shared;
  }

  /** A read made after a change must not join one that left before it. */
  forgetReads(org: string): void {
    this.readsByTenant.delete(org);
  }

  /** Calls made during the wait would lengthen it, so none leaves. */
  pause(retryAfter: string | undefined): ApiError {
    const asDate = (Date.parse(retryAfter ?? '') - Date.now()) / SECOND;
    const asked = /^\d+(\.\d+)?$/.test(retryAfter ?? '') ? Number(retryAfter) : asDate;
    const seconds = Number.isNaN(asked)
      ? DEFAULT_PAUSE_SECONDS
      : Math.min(Math.max(asked, 1), MAX_PAUSE_SECONDS);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + seconds * SECOND);
    return this.refusal();
  }

  private refuseWhilePaused(): void {
    if (Date.now() < this.pausedUntil) throw this.refusal();
  }

  private refusal(): ApiError {
    const retryAfterSeconds = Math.ceil((this.pausedUntil - Date.now()) / SECOND);
    const message = 'The vendor is limiting requests, so Merlon is holding all calls to it for a while.';
    return new ApiError(429, 'UPSTREAM_RATE_LIMITED', message, { retryAfterSeconds });
  }
}
