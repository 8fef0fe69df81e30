/** Every tenant on one screen. It reads the store alone, so no vendor can slow it or fail it. */
import * as api from '../../../shared/api/mssp';
import { DAY, isoTime, lengthOfRange, MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { tenantHandle } from '../../gateway/admit';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { sensorHealthOf } from '../../linked/mirror/health';
import { HEALTH_STALE_AFTER } from '../../linked/mirror/mirror';
import { isOneOf, raw, sql } from '../../store/sql';
import { latestDays, type TenantDay } from '../../store/tenant-days';
import { summaryOf } from '../tenant-calls';
import type { Tenant } from '../tenants';
import { holds, portfolioOf } from './portfolio';

/** Someone who has been away this long is on a new visit. */
const VISIT_GAP = 30 * MINUTE;

export interface Visit {
  since: number;
  lastSeen: number;
}

async function visitOf({ core, caller }: Exchange, now: number): Promise<Visit> {
  const before = core.visits.get(caller.id);
  if (before && now - before.lastSeen < MINUTE / 2) return before;
  const since = !before ? now - DAY : now - before.lastSeen > VISIT_GAP ? before.lastSeen : before.since;
  return core.visits.put(caller.id, { since, lastSeen: now });
}

type Counts = NonNullable<api.TenantOverview['alerts']>;

interface CountRow extends Omit<Counts, 'oldest_severe'> {
  org_key: string;
  oldest: { id: string; time: number; severity: number; reason: string | null } | null;
}

async function alertCounts(
  { database }: Core,
  orgs: string[],
  since: number,
  now: number,
): Promise<Map<string, Counts>> {
  const isOpen = raw(`workflow_status <> 'CLOSED'`);
  const isSevere = sql`${isOpen} AND severity >= ${api.SEVERE}`;
  const rows = await database.all<CountRow>(
    sql`SELECT org_key, count(*) FILTER (${isOpen}) AS open, count(*) FILTER (${isSevere}) AS severe,
        count(*) FILTER (backend_timestamp >= ${since}) AS fresh,
        arg_min({id: id, time: backend_timestamp, severity: severity, reason: reason}, (backend_timestamp, id))
          FILTER (${isSevere}) AS oldest
      FROM alerts WHERE ${isOneOf(raw('org_key'), orgs)} AND backend_timestamp < ${now}
        AND backend_timestamp >= ${now - (lengthOfRange(api.MIRROR_RANGE) ?? 0)} GROUP BY org_key`,
  );
  return new Map(
    rows.map(({ org_key, oldest, ...counts }) => [
      org_key,
      { ...counts, oldest_severe: oldest ? { ...oldest, time: isoTime(oldest.time) } : undefined },
    ]),
  );
}

/** Imported data says nothing of sensors, and a demo tenant's are counted now. */
async function sensorsOf(
  core: Core,
  tenant: Tenant,
  day: TenantDay | undefined,
  now: number,
): Promise<api.TenantOverview['sensors']> {
  if (tenant.kind === 'demo')
    return { ...(await sensorHealthOf(tenantHandle(core, tenant))), as_of: isoTime(now), is_stale: false };
  if (tenant.kind === 'local' || !day) return undefined;
  return { ...day.sensors, as_of: isoTime(day.time), is_stale: now - day.time > HEALTH_STALE_AFTER };
}

export const overviewHandlers: Handler[] = [
  answer(api.getOverview, async (exchange) => {
    const { core, caller } = exchange;
    const now = Date.now();
    const tenants = portfolioOf(exchange);
    const { since } = await visitOf(exchange, now);
    const keys = tenants.map(({ key }) => key);
    const [counts, days] = await Promise.all([
      alertCounts(core, keys, since, now),
      latestDays(core.database),
    ]);
    const results = tenants.map(async (tenant): Promise<api.TenantOverview> => {
      const { key } = tenant;
      const sync = core.mirror.syncOf(tenant);
      // Until a first pass is over, a count would pass for the whole.
      const isKnown =
        (sync.state === 'HELD' || sync.as_of !== undefined) && holds(exchange, key, 'org.alerts:READ');
      const maySeeSensors = holds(exchange, key, 'device:READ');
      return {
        tenant: summaryOf(tenant, caller),
        sync,
        alerts: isKnown ? (counts.get(key) ?? { open: 0, severe: 0, fresh: 0 }) : undefined,
        sensors: maySeeSensors ? await sensorsOf(core, tenant, days.get(key), now) : undefined,
        sensors_error: maySeeSensors ? core.mirror.healthFailureOf(key) : undefined,
      };
    });
    return { since: isoTime(since), results: await Promise.all(results) };
  }),

  answer(api.markOverviewSeen, async ({ core, caller }) => {
    await core.visits.put(caller.id, { since: Date.now(), lastSeen: Date.now() });
  }),
];
