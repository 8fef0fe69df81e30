/** All that one tenant knows of one file. It is plain data, so that it can be cached and sent between contexts. */
import { COUNTED_EVENTS, type Activity } from '../api/activity';
import { listOf, type Alert } from '../api/alert';
import { facetAlerts, searchAlerts } from '../api/alerts';
import * as binaries from '../api/binaries';
import { faultOf, type Fault } from '../client/errors';
import { clause } from '../query/escape';
import { alertQueryForHash } from '../search/destinations';
import { EVENT_DAYS, Inquiry, type Access } from './inquiry';
import type { Verdict } from './standing';
import { judgeHash } from './verdicts';

type How = (typeof binaries.SIGHTINGS)[number];

export interface Whereabouts {
  /** The one that saw it last comes first. */
  devices: binaries.DeviceSighting[];
  /** It can be more than are listed. */
  total: number;
  /** There may be more than `total`. */
  isCapped: boolean;
}

export interface AlertsAbout {
  latest: Alert[];
  total: number;
  /** Those that are not closed. Absent if they could not be counted. */
  open: number | undefined;
}

export interface FileReport {
  verdict: Verdict;
  /** How far back events were searched. Absent where that is all time. */
  days: number | undefined;
  metadata: binaries.BinaryMetadata | undefined;
  /** `signer` is absent for an unsigned file, and the whole for one whose signature nothing recorded. */
  signature: { signer: string | undefined; issuer: string | undefined } | undefined;
  whereabouts: Whereabouts | Fault;
  alerts: AlertsAbout | Fault;
  firstSeen: string | undefined;
  lastSeen: string | undefined;
}

const ROWS_PER_ROLE = 500;
const LISTED_DEVICES = 200;
const LATEST_ALERTS = 3;
const NOWHERE: Whereabouts = { devices: [], total: 0, isCapped: false };

const ROLES: [How, string[]][] = [
  ['blocked', ['blocked']],
  ['written', ['filemod']],
  ['loaded', ['modload']],
  ['ran', ['process']],
  ['ran', ['parent', 'childproc']],
];

/** A launch that was refused can still leave a process's record, but not one that did anything. */
function hasActed(row: Activity): boolean {
  return (
    row.process_terminated === 'true' ||
    row.event_action === 'RAN' ||
    COUNTED_EVENTS.some((type) => Number(row[`${type}_count`]) > 0)
  );
}

async function searchDevices(inquiry: Inquiry, hash: string): Promise<Whereabouts> {
  const answers = await Promise.all(
    ROLES.map(([, roles]) =>
      inquiry.rows({ query: roles.map((role) => clause(`${role}_hash`, hash)).join(' OR ') }, ROWS_PER_ROLE),
    ),
  );
  const byId = new Map<number, binaries.DeviceSighting>();
  for (const [index, [role, [first]]] of ROLES.entries()) {
    for (const row of answers[index]?.rows ?? []) {
      const [device_id, time] = [Number(row.device_id), row.device_timestamp ?? ''];
      const fresh = {
        ran: false,
        blocked: false,
        loaded: false,
        written: false,
        first_seen: time,
        last_seen: time,
      };
      const device = byId.get(device_id) ?? {
        ...fresh,
        device_id,
        device_name: row.device_name ?? String(device_id),
      };
      byId.set(device_id, device);
      const how = row.event_action === 'DID_NOT_RUN' && first === 'process' ? 'blocked' : role;
      device[how] ||= how !== 'ran' || !device.blocked || (first === 'process' && hasActed(row));
      if (time < device.first_seen) device.first_seen = time;
      if (time > device.last_seen) device.last_seen = time;
    }
  }
  const devices = [...byId.values()].sort((a, b) => b.last_seen.localeCompare(a.last_seen));
  return { devices, total: devices.length, isCapped: answers.some(({ rows, found }) => found > rows.length) };
}

async function findDevices(inquiry: Inquiry, hash: string): Promise<Whereabouts> {
  const listed = await inquiry.perhaps(binaries.listBinaryDevices, { params: { hash } });
  return listed ? { ...listed, isCapped: false } : searchDevices(inquiry, hash);
}

async function findAlerts(inquiry: Inquiry, hash: string): Promise<AlertsAbout> {
  // Alerts carry no SHA-1.
  if (hash.length === 40) return { latest: [], total: 0, open: 0 };
  const filter = { query: alertQueryForHash(hash), time_range: inquiry.alertRange };
  const sort = [{ field: 'backend_timestamp', order: 'DESC' } as const];
  const { rows: latest, total } = await inquiry.call(searchAlerts, {
    body: { ...filter, sort, rows: LATEST_ALERTS },
  });
  const isOpen = (status: string): boolean => status.toUpperCase() !== 'CLOSED';
  if (total <= latest.length)
    return { latest, total, open: latest.filter(({ workflow }) => isOpen(workflow.status)).length };
  const facets = await inquiry.perhaps(facetAlerts, {
    body: { ...filter, terms: { fields: ['workflow_status'] } },
  });
  const statuses = facets?.find(({ field }) => field === 'workflow_status')?.values;
  return {
    latest,
    total,
    open: statuses?.reduce((sum, value) => sum + (isOpen(value.id) ? value.total : 0), 0),
  };
}

async function findSignature(inquiry: Inquiry, sha256: string): Promise<FileReport['signature']> {
  const listed = await inquiry.perhaps(binaries.listBinarySignatures, {
    params: { sha256 },
    query: { rows: 1 },
  });
  const [signature] = listed?.signatures ?? [];
  const fields = ['*', 'process_publisher', 'process_publisher_state', 'process_issuer'];
  const [row] = listed ? [] : (await inquiry.rows({ criteria: { process_hash: [sha256] }, fields }, 1)).rows;
  const signer = signature?.publisher_name ?? row?.process_publisher;
  const states = row?.signatureStates ?? listOf(signature?.sign_state);
  const isUnsigned = states.some((state) => state.endsWith('NOT_SIGNED'));
  if (!signer && !isUnsigned) return undefined;
  return { signer: isUnsigned ? undefined : signer, issuer: signature?.issuer_name ?? row?.process_issuer };
}

export function isFault<T extends object>(part: T | Fault): part is Fault {
  return 'message' in part;
}

/** A part that fails is given as its fault, and leaves the others standing. */
export async function reportOnFile(access: Access, given: string, signal: AbortSignal): Promise<FileReport> {
  const verdict = await judgeHash(access, given, signal);
  const inquiry = new Inquiry(access, signal);
  const { sha256, isSeen, fault } = verdict;
  const hash = sha256 ?? given;
  const params = sha256 && { sha256 };
  // What has just failed is not asked five more times.
  const blindness = isSeen === undefined ? fault : undefined;
  const isThere = isSeen && params;
  const [metadata, signature, prevalence, whereabouts, alerts] = await Promise.all([
    params && !blindness ? inquiry.perhaps(binaries.getBinary, { params }) : undefined,
    isThere ? findSignature(inquiry, hash).catch(() => undefined) : undefined,
    isThere && access.isLinked ? inquiry.perhaps(binaries.getPrevalence, { params }) : undefined,
    blindness ?? (isSeen === false ? NOWHERE : findDevices(inquiry, hash).catch(faultOf)),
    findAlerts(inquiry, hash).catch(faultOf),
  ]);
  signal.throwIfAborted();
  const devices = isFault(whereabouts) ? [] : whereabouts.devices;
  const times = [prevalence?.first_seen_device_timestamp, prevalence?.last_seen_device_timestamp]
    .concat(devices.flatMap(({ first_seen, last_seen }) => [first_seen, last_seen]))
    .filter(Boolean)
    .sort();
  return {
    verdict,
    days: access.isLinked ? EVENT_DAYS : undefined,
    metadata,
    signature,
    whereabouts: isFault(whereabouts)
      ? whereabouts
      : { ...whereabouts, devices: devices.slice(0, LISTED_DEVICES) },
    alerts,
    firstSeen: times[0],
    lastSeen: times.at(-1),
  };
}
