/** One durable feed of every tenant's new alerts: imported, raised by watchlists, or mirrored. */
import { MINUTE, SECOND } from '../../shared/time/relative';
import { causeOf } from '../errors';
import { ALERTS_ARRIVED, arrivalsBetween, type Arrival } from '../store/alert-arrivals';
import type { Database } from '../store/database';
import type { Records } from '../store/records';

const BATCH_SIZE = 5000;
const LONGEST_BACK_OFF = 5 * MINUTE;

interface NewAlerts {
  org: string;
  /** In the order of arrival. An alert may be gone by now, if its tenant was unlinked. */
  ids: string[];
  /** False for a mirror's first pass and for alerts that were over a day old on arrival. Those notify nobody. */
  isNews: boolean;
}

export interface Follower<Context> {
  /** Its place in the feed is stored under this name. */
  name: string;
  /** An earlier follower, which gets each alert first. */
  after?: string;
  /** After a failure or a crash it gets a batch again. Others wait for it, so it must not wait on the network. */
  take: (context: Context, alerts: NewAlerts) => Promise<void>;
}

/** Neighbours of one tenant and kind go together. */
function batchesOf(arrivals: Arrival[]): (NewAlerts & { last: number })[] {
  const batches: (NewAlerts & { last: number })[] = [];
  for (const { org_key: org, id, is_news: isNews, position } of arrivals) {
    const open = batches.at(-1);
    if (open?.org === org && open.isNews === isNews) {
      open.ids.push(id);
      open.last = position;
    } else batches.push({ org, ids: [id], isNews, last: position });
  }
  return batches;
}

export class AlertFeed<Context> {
  private started: { context: Context; followers: Follower<Context>[] } | undefined;
  private round: Promise<void> = Promise.resolve();
  private isRoundWaiting = false;
  private readonly failing = new Map<string, { failures: number; retry?: NodeJS.Timeout }>();

  constructor(
    private readonly database: Database,
    private readonly places: Records<number>,
    private readonly log: (line: string) => void,
  ) {
    database.commits.on(ALERTS_ARRIVED, () => this.wake());
  }

  /** Until this is called, alerts wait in the feed. */
  start(context: Context, followers: Follower<Context>[]): void {
    this.started = { context, followers };
    this.wake();
  }

  /** Resolves when every follower has had, or has failed on, all that was stored before. Never await it in `take`. */
  settled(): Promise<void> {
    return this.round;
  }

  async close(): Promise<void> {
    this.started = undefined;
    await this.round;
    for (const { retry } of this.failing.values()) clearTimeout(retry);
  }

  private wake(): void {
    if (this.isRoundWaiting) return;
    this.isRoundWaiting = true;
    this.round = this.round.then(async () => {
      this.isRoundWaiting = false;
      for (const follower of this.started?.followers ?? []) {
        if (this.failing.get(follower.name)?.retry) continue;
        await this.catchUp(follower).catch((error: unknown) => this.retryLater(follower.name, error));
      }
    });
  }

  private async catchUp({ name, after, take }: Follower<Context>): Promise<void> {
    const leader = this.started?.followers.find((other) => other.name === after);
    const last = leader ? this.placeOf(leader.name) : Number.MAX_SAFE_INTEGER;
    for (let hasMore = true; hasMore;) {
      const arrivals = await arrivalsBetween(this.database, this.placeOf(name), last, BATCH_SIZE);
      for (const { last: place, ...batch } of batchesOf(arrivals)) {
        if (!this.started) return;
        await take(this.started.context, batch);
        await this.places.put(name, place);
      }
      hasMore = arrivals.length === BATCH_SIZE;
    }
    this.failing.delete(name);
  }

  private placeOf(name: string): number {
    return this.places.get(name) ?? 0;
  }

  private retryLater(name: string, error: unknown): void {
    this.log(`New alerts could not be given to ${name}: ${causeOf(error)}`);
    const failures = (this.failing.get(name)?.failures ?? 0) + 1;
    const retry = setTimeout(
      () => {
        this.failing.set(name, { failures });
        this.wake();
      },
      Math.min(SECOND * 2 ** failures, LONGEST_BACK_OFF),
    ).unref();
    this.failing.set(name, { failures, retry });
  }
}
