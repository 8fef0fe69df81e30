/** Running a hunt, and putting what it finds on the customer's alerts. */
import { createHash, randomUUID } from 'node:crypto';
import type { Activity } from '../../../../shared/api/activity';
import type { WireAlert } from '../../../../shared/api/alert';
import { isSearching, MAX_HITS, type NewHunt, type TenantResult } from '../../../../shared/api/mdr-hunts';
import { isoTime } from '../../../../shared/time/relative';
import type { Core } from '../../../core';
import { alertRow } from '../../../ingest/alert-record';
import { storeAlerts } from '../../../ingest/store-alerts';
import type { Transaction } from '../../../store/database';
import { addEvents, isSuppressedIn, ofSeat, type Seat } from '../../../store/mdr/queue';
import { isOneOf, raw, sql, textList } from '../../../store/sql';
import { tellCustomer, type Actor } from '../tenant-writes';
import { amend, noteBy, seatsIn, termsOf, type StoredHunt } from './hunt';
import { startSweep } from './sweep';

const COPIED = /^(device_(id|name|os|policy)|(process|parent)_(guid|name|pid|cmdline|username|sha256|md5))$/;

function digestOf(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}

/** Its id follows from the hunt and the process, so a search that is made again raises nothing twice. */
function alertFor(hunt: StoredHunt, org: string, process: Activity): WireAlert {
  const now = isoTime(Date.now());
  const seen = process.device_timestamp ?? now;
  return {
    ...Object.fromEntries(Object.entries(process).filter(([name]) => COPIED.test(name))),
    id: digestOf(hunt.id, org, process.process_guid ?? '').replace(
      /^(.{8})(.{4})(.{4})(.{4})/,
      '$1-$2-$3-$4-',
    ),
    threat_id: digestOf(hunt.id),
    type: 'WATCHLIST',
    reason: `Threat hunt: ${hunt.name}`,
    severity: hunt.severity,
    ...{ backend_timestamp: now, backend_update_timestamp: now, detection_timestamp: now },
    ...{ first_event_timestamp: seen, last_event_timestamp: seen },
    device_username: process.process_username,
    run_state: 'UNKNOWN',
    policy_applied: 'NOT_APPLIED',
    report_name: hunt.report_name,
    report_description: hunt.report_description,
    mdr_alert: true,
    threat_hunt_id: hunt.id,
    threat_hunt_name: hunt.name,
  };
}

/** The hunt shows on the alerts that its processes have. Where Merlon holds the data, the rest each get one. */
async function placeOnAlerts(
  transaction: Transaction,
  hunt: StoredHunt,
  seat: Seat & { canRaise: boolean },
  found: Activity[],
): Promise<Partial<TenantResult>> {
  const guid = raw(`json_extract_string(doc, '$.process_guid')`);
  const guids = found.flatMap(({ process_guid }) => process_guid ?? []);
  const named = found.flatMap(({ alertIds }) => alertIds);
  const existing = await transaction.all<{ id: string; guid: string | null; is_suppressed: boolean }>(
    sql`SELECT id, ${guid} AS guid, ${isSuppressedIn(seat.org)} AS is_suppressed
      FROM alerts WHERE org_key = ${seat.org} AND (${isOneOf(raw('id'), named)} OR ${isOneOf(guid, guids)})`,
  );
  const alerted = new Set(existing.flatMap((alert) => [alert.id, alert.guid]));
  const bare = new Map(found.map((process) => [process.process_guid, process]));
  for (const { process_guid, alertIds } of found) {
    if (!process_guid || [process_guid, ...alertIds].some((id) => alerted.has(id))) bare.delete(process_guid);
  }
  const raised = seat.canRaise
    ? [...bare.values()].map((one) => alertRow(seat.org, alertFor(hunt, seat.org, one)))
    : [];
  if (raised.length > 0) await storeAlerts(transaction, seat.org, raised);

  const applies = hunt.apply_suppression_rules;
  const tied = existing.filter(({ is_suppressed }) => !(applies && is_suppressed));
  const ofHunt = sql`FROM hunt_alerts WHERE ${ofSeat(seat)} AND hunt_id = ${hunt.id}`;
  for (const alerts of [tied, raised]) {
    const isRaised = alerts === raised;
    const added = await transaction.all<{ id: string }>(
      sql`INSERT INTO hunt_alerts SELECT ${seat.org}, ${seat.desk}, id, ${hunt.id}, ${isRaised}, ${isRaised && !applies}
        FROM (SELECT unnest(${textList(alerts.map(({ id }) => id))}) AS id EXCEPT SELECT id ${ofHunt}) RETURNING id`,
    );
    const ids = added.map(({ id }) => id);
    await addEvents(transaction, seat, ids, { type: 'HUNTED', by: hunt.created_by, name: hunt.name });
  }
  const [counts] = await transaction.all<Partial<TenantResult>>(
    sql`SELECT count(*) AS alert_count, count(*) FILTER (is_raised) AS raised_count ${ofHunt}`,
  );
  return { ...counts, unalerted_count: bare.size - raised.length };
}

/** Searches the tenants that have no result yet. */
export function runHunt(core: Core, hunt: StoredHunt): Promise<unknown> {
  const waiting = hunt.results.filter(isSearching).map(({ org_key }) => org_key);
  const sweep = startSweep(core, {
    query: hunt.query,
    window: hunt.window,
    seats: seatsIn(core, hunt).filter(({ org }) => waiting.includes(org)),
    rows: MAX_HITS,
    async take(seat, found) {
      if (found.length === 0) return { alert_count: 0, raised_count: 0, unalerted_count: 0 };
      const canRaise = core.tenants.get(seat.org)?.kind !== 'linked';
      return core.database.write((transaction) =>
        placeOnAlerts(transaction, hunt, { ...seat, canRaise }, found),
      );
    },
    onResult: (result) =>
      amend(core, hunt.id, ({ results }) => ({
        results: results.map((other) => (other.org_key === result.org_key ? result : other)),
      })),
  });
  core.mdr.sweeps.set(hunt.id, sweep);
  return sweep.done.finally(() => core.mdr.sweeps.get(hunt.id) === sweep && core.mdr.sweeps.delete(hunt.id));
}

export async function addHunt(core: Core, body: NewHunt, targets: Seat[], actor: Actor): Promise<StoredHunt> {
  const { name, description, ioc, time_range, all_orgs, apply_suppression_rules, severity } = body;
  const { feed_id, report_id, report_name, report_description } = body;
  const id = randomUUID();
  const hunt = await core.mdr.hunts.put(id, {
    ...{ id, name, description, ioc, time_range, all_orgs, apply_suppression_rules, severity, targets },
    ...{ feed_id, report_id, report_name, report_description, ...termsOf(body) },
    status: 'IN_PROGRESS',
    created_by: actor.name,
    create_time: isoTime(Date.now()),
    results: targets.map(({ org }) => ({ org_key: org, status: 'NEW' })),
    notes: noteBy(actor, body.internal_note?.note),
  });
  for (const { org } of targets)
    await tellCustomer(core, org, actor, `Managed detection began the hunt "${name}"`);
  return hunt;
}

/** After a start, for the searches that the last run left. */
export function resumeHunts(core: Core): void {
  for (const hunt of core.mdr.hunts.all()) if (hunt.results.some(isSearching)) void runHunt(core, hunt);
}
