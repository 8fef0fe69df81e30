/** Sends what is in the outbox until it arrives or is refused for good. Nothing but the store holds its state. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery } from '../../../shared/api/deliveries';
import { HOUR, MINUTE, SECOND } from '../../../shared/time/relative';
import { causeOf } from '../../errors';
import type { Database } from '../../store/database';
import { sql } from '../../store/sql';
import { DELIVERIES_DUE, oneLine } from './queue';

/** With these waits, the last try comes about a day after the first. */
const MAX_ATTEMPTS = 30;
const FIRST_WAIT = 2 * SECOND;
const LONGEST_WAIT = HOUR;
const CLOSING_GRACE = 5 * SECOND;

export interface DeliveryRow extends Omit<
  Delivery,
  'org_name' | 'create_time' | 'update_time' | 'next_attempt_time'
> {
  owner_key: string;
  source_id: string;
  batch: string;
  create_time: number;
  update_time: number;
  due_time: number;
}

export type Parcel = DeliveryRow & { payload: string };

/** Trying again would change nothing. */
export class Undeliverable extends Error {}

export interface Carrier {
  send: (parcel: Parcel) => Promise<void>;
  gaveUp: (parcel: Parcel, reason: string) => Promise<void>;
}

/** Mail is one lane and each rule's webhook another, so that a slow receiver delays nobody else. */
const LANE = sql`CASE channel WHEN 'EMAIL' THEN '' ELSE source_id END`;

export class Outbox {
  private carrier: Carrier | undefined;
  private isClosed = false;
  private timer: NodeJS.Timeout | undefined;
  private looking: Promise<void> = Promise.resolve();
  private readonly lanes = new Map<string, Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly log: (line: string) => void,
  ) {
    database.commits.on(DELIVERIES_DUE, () => this.wake());
  }

  /** Until this is called, messages wait. */
  start(carrier: Carrier): void {
    this.carrier = carrier;
    this.wake();
  }

  /** A message that is still on its way after the grace is sent again at the next start, under the same id. */
  async close(): Promise<void> {
    this.carrier = undefined;
    await this.looking;
    clearTimeout(this.timer);
    await Promise.race([Promise.all(this.lanes.values()), sleep(CLOSING_GRACE, undefined, { ref: false })]);
    this.isClosed = true;
  }

  private wake(): void {
    this.looking = this.looking.then(() => this.look()).catch((error: unknown) => this.stumble(error));
  }

  private wakeIn(wait: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.wake(), Math.min(wait, LONGEST_WAIT)).unref();
  }

  private stumble(error: unknown): void {
    this.log(`The outbox failed: ${causeOf(error)}`);
    this.wakeIn(MINUTE);
  }

  private async look(): Promise<void> {
    if (!this.carrier) return;
    const waiting = await this.database.all<{ lane: string; due: number }>(
      sql`SELECT ${LANE} AS lane, min(due_time) AS due FROM deliveries WHERE status = 'PENDING' GROUP BY 1 ORDER BY due`,
    );
    for (const { lane, due } of waiting.filter(({ lane }) => !this.lanes.has(lane))) {
      if (due > Date.now()) return this.wakeIn(due - Date.now());
      const drained = this.drain(lane).finally(() => this.lanes.delete(lane));
      this.lanes.set(
        lane,
        drained.then(
          () => this.wake(),
          (error: unknown) => this.stumble(error),
        ),
      );
    }
  }

  private async drain(lane: string): Promise<void> {
    while (this.carrier) {
      const { carrier } = this;
      const [parcel] = await this.database.all<Parcel>(
        sql`FROM deliveries WHERE status = 'PENDING' AND ${LANE} = ${lane} AND due_time <= ${Date.now()}
          ORDER BY due_time, rowid LIMIT 1`,
      );
      if (!parcel) return;
      await carrier.send(parcel).then(
        () => this.markSent(parcel),
        (error: unknown) => this.markFailed(carrier, parcel, error),
      );
    }
  }

  private async markSent({ id }: Parcel): Promise<void> {
    if (this.isClosed) return;
    await this.database.write((transaction) =>
      transaction.run(sql`UPDATE deliveries
        SET status = 'SENT', payload = NULL, error = NULL, attempts = attempts + 1, update_time = ${Date.now()}
        WHERE id = ${id}`),
    );
  }

  private async markFailed(carrier: Carrier, parcel: Parcel, error: unknown): Promise<void> {
    if (this.isClosed) return;
    const isFinal = error instanceof Undeliverable || parcel.attempts + 1 >= MAX_ATTEMPTS;
    const reason = oneLine(causeOf(error), 300);
    const now = Date.now();
    const changed = await this.database.write((transaction) =>
      transaction.run(sql`UPDATE deliveries
        SET status = ${isFinal ? 'FAILED' : 'PENDING'}, error = ${reason}, attempts = attempts + 1, update_time = ${now},
          due_time = ${now + Math.min(FIRST_WAIT * 4 ** parcel.attempts, LONGEST_WAIT)}
        WHERE id = ${parcel.id} AND status = 'PENDING'`),
    );
    if (isFinal && changed > 0) await carrier.gaveUp(parcel, reason);
  }
}
