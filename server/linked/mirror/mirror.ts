/** Keeps linked tenants' alerts mirrored, and takes every tenant's daily figures. Each tenant goes at its own pace. */
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { MIRROR_RANGE, type Sync } from '../../../shared/api/mssp';
import { isoTime, lengthOfRange, MINUTE, SECOND } from '../../../shared/time/relative';
import { ApiError, causeOf, codeOf } from '../../errors';
import type { TenantHandle } from '../../gateway/exchange';
import { storeAlerts } from '../../ingest/store-alerts';
import type { Tenant, Tenants } from '../../services/tenants';
import type { Database } from '../../store/database';
import type { Records } from '../../store/records';
import { raw, sql } from '../../store/sql';
import { storeDay } from '../../store/tenant-days';
import type { Upstream } from '../upstream';
import { nextPass, stepOf, type Pass } from './alerts';
import { mirrorDevices } from './devices';
import { figuresOf } from './health';

const SYNC_INTERVAL = MINUTE;
const HEALTH_INTERVAL = 15 * MINUTE;
const CHANGE_DELAY = 5 * SECOND;
const LONGEST_BACK_OFF = 15 * MINUTE;
const ALERTS_STALE_AFTER = 5 * MINUTE;
export const HEALTH_STALE_AFTER = 3 * HEALTH_INTERVAL;

/** Half of what may be in flight to one host, so that slow tenants cannot keep people waiting. */
const REQUESTS_AT_ONCE = 8;
const MIRRORED_TABLES = [
  'alerts',
  'alert_arrivals',
  'alert_history',
  'threat_tags',
  'tenant_days',
  'mirrored_devices',
];

export interface MirrorState {
  /** When the last finished pass began. */
  asOf?: number;
  /** It holds every alert that was raised from this time on. */
  since?: number;
  pass?: Pass;
  missed?: number;
}

interface Parts {
  database: Database;
  tenants: Tenants;
  upstream: Upstream;
  states: Records<MirrorState>;
  log: (line: string) => void;
}

interface Worker {
  stop: AbortController;
  wake: AbortController;
  done: Promise<void>;
  failure?: string;
  failureCode?: string;
  healthFailure?: string;
  healthAt: number;
  devicesFailedAt?: number;
  isDue?: boolean;
}

export class Mirror {
  /** Emits `ended` with a tenant's key after each try at reading it, whatever came of it. */
  readonly attempts = new EventEmitter();
  private readonly workers = new Map<string, Worker>();
  private readonly turns = pLimit(REQUESTS_AT_ONCE);
  private handleOf: ((tenant: Tenant) => TenantHandle) | undefined;

  constructor(private readonly parts: Parts) {}

  /** Until this is called, nothing is mirrored. */
  start(handleOf: (tenant: Tenant) => TenantHandle): void {
    this.handleOf = handleOf;
    for (const { key } of this.parts.tenants.all()) this.wake(key);
  }

  /** Has a tenant read now, which also starts one that is new. */
  wake(org: string, { withHealth = false } = {}): void {
    const running = this.workers.get(org);
    if (running && withHealth) running.healthAt = running.devicesFailedAt = 0;
    running?.wake.abort();
    if (running || !this.handleOf) return;
    const worker: Worker = {
      stop: new AbortController(),
      wake: new AbortController(),
      done: Promise.resolve(),
      healthAt: 0,
    };
    this.workers.set(org, worker);
    worker.done = this.run(org, worker);
  }

  /** After a change through Merlon. The vendor needs a moment to apply it, and many changes share one reading. */
  wakeSoon(org: string): void {
    const worker = this.workers.get(org);
    if (!worker || worker.isDue) return;
    worker.isDue = true;
    setTimeout(() => {
      worker.isDue = false;
      worker.wake.abort();
    }, CHANGE_DELAY).unref();
  }

  syncOf({ key, kind }: Tenant): Sync {
    if (kind !== 'linked') return { state: 'HELD' };
    const { asOf, missed } = this.parts.states.get(key) ?? {};
    const error = this.workers.get(key)?.failure;
    const facts = {
      as_of: asOf === undefined ? undefined : isoTime(asOf),
      missed: missed || undefined,
      error,
    };
    if (!this.handleOf) return { state: 'OFF', ...facts };
    if (error) return { state: 'FAILING', ...facts };
    if (asOf === undefined) return { state: 'BACKFILLING', ...facts };
    return { state: Date.now() - asOf > ALERTS_STALE_AFTER ? 'STALE' : 'CURRENT', ...facts };
  }

  sinceOf(org: string): number | undefined {
    return this.parts.states.get(org)?.since;
  }

  failureCodeOf(org: string): string | undefined {
    const worker = this.workers.get(org);
    return worker?.failure && worker.failureCode;
  }

  healthFailureOf(org: string): string | undefined {
    return this.workers.get(org)?.healthFailure;
  }

  /** Removes all that was copied of a tenant. */
  async forget(org: string): Promise<void> {
    // Whatever it is still reading is dropped, because every write first checks that it has not been stopped.
    this.workers.get(org)?.stop.abort();
    this.workers.delete(org);
    await this.parts.states.remove(org);
    await this.parts.database.write(async (transaction) => {
      for (const table of MIRRORED_TABLES)
        await transaction.run(sql`DELETE FROM ${raw(table)} WHERE org_key = ${org}`);
    });
  }

  /** Call it before the upstream closes, and wait for it after. */
  async close(): Promise<void> {
    for (const { stop } of this.workers.values()) stop.abort();
    await Promise.all([...this.workers.values()].map(({ done }) => done));
  }

  private async run(org: string, worker: Worker): Promise<void> {
    const { signal } = worker.stop;
    for (let failures = 0; !signal.aborted;) {
      worker.wake = new AbortController();
      let wait = SYNC_INTERVAL;
      try {
        await this.syncAlerts(org, signal);
        [failures, worker.failure] = [0, undefined];
        await this.takeFigures(org, worker);
        await this.takeDevices(org, worker);
      } catch (error) {
        worker.failure = this.explain(org, error, signal);
        worker.failureCode = codeOf(error);
        const asked = error instanceof ApiError ? (error.extra.retryAfterSeconds ?? 0) * SECOND : 0;
        wait = Math.max(Math.min(SYNC_INTERVAL * 2 ** failures++, LONGEST_BACK_OFF), asked);
      }
      this.attempts.emit('ended', org);
      await sleep(wait, undefined, { signal: AbortSignal.any([signal, worker.wake.signal]) }).catch(
        () => undefined,
      );
    }
  }

  private explain(org: string, error: unknown, signal: AbortSignal): string {
    if (error instanceof ApiError) return error.message;
    if (!signal.aborted) this.parts.log(`Mirroring ${org} failed: ${causeOf(error)}`);
    return 'The server failed. Its log has the cause.';
  }

  /** Each of its calls waits for a turn, and for room in the vendor's rate limit. */
  private pacedHandle(org: string, signal: AbortSignal): TenantHandle | undefined {
    const tenant = this.parts.tenants.get(org);
    const handle = tenant && this.handleOf?.(tenant);
    if (!handle || tenant.kind !== 'linked') return handle;
    return {
      ...handle,
      call: async (call, input) => {
        await this.parts.upstream.backgroundTurn(tenant, signal);
        return this.turns(() => (signal.throwIfAborted(), handle.call(call, input)));
      },
    };
  }

  private async syncAlerts(org: string, signal: AbortSignal): Promise<void> {
    const { database, states } = this.parts;
    let state = states.get(org) ?? {};
    let pass: Pass | undefined = state.pass ?? nextPass(state.asOf, Date.now());
    // A pass that was begun before a restart is out of date by its end, so another follows it.
    const isResumed = state.pass !== undefined;
    while (pass) {
      const tenant = this.pacedHandle(org, signal);
      if (tenant?.kind !== 'linked') return;
      const { rows, rest, missed } = await stepOf(tenant, pass);
      const isBackfill = pass.changedSince === undefined;
      // The place is kept only after the rows, so a crash reads a page again, and storing it again adds nothing.
      if (rows.length > 0)
        await database.write(
          (transaction) => (signal.throwIfAborted(), storeAlerts(transaction, org, rows, { isBackfill })),
        );
      signal.throwIfAborted();
      // A pause that was longer than a pass reaches back has left a hole, and what lies before it no longer counts.
      const reach = pass.startedAt - (lengthOfRange(MIRROR_RANGE) ?? 0);
      const since = (state.asOf ?? 0) < reach ? reach : (state.since ?? reach);
      state = {
        since,
        asOf: rest ? state.asOf : pass.startedAt,
        pass: rest,
        missed: (state.missed ?? 0) + missed,
      };
      await states.put(org, state);
      pass = rest;
    }
    if (isResumed) await this.syncAlerts(org, signal);
  }

  /** A key may lack the right to read devices, which is no failure of the mirror. The figures report that. */
  private async takeDevices(org: string, worker: Worker): Promise<void> {
    const { signal } = worker.stop;
    const tenant = this.pacedHandle(org, signal);
    if (tenant?.kind !== 'linked' || Date.now() - (worker.devicesFailedAt ?? 0) < HEALTH_INTERVAL) return;
    await mirrorDevices(this.parts.database, tenant, signal).catch((error: unknown) => {
      worker.devicesFailedAt = Date.now();
      this.explain(org, error, signal);
    });
  }

  private async takeFigures(org: string, worker: Worker): Promise<void> {
    const { signal } = worker.stop;
    const tenant = this.pacedHandle(org, signal);
    if (!tenant || tenant.kind === 'local' || Date.now() - worker.healthAt < HEALTH_INTERVAL) return;
    const time = (worker.healthAt = Date.now());
    try {
      const figures = await figuresOf(tenant);
      await this.parts.database.write(
        (transaction) => (signal.throwIfAborted(), storeDay(transaction, org, { time, ...figures })),
      );
      worker.healthFailure = undefined;
    } catch (error) {
      worker.healthFailure = this.explain(org, error, signal);
    }
  }
}
