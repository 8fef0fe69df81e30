/** What one tenant knows of something that is not a hash: an alert's id, an address, a domain or any text. */
import { getAlert, searchAlerts } from '../api/alerts';
import type { FacetValue } from '../api/search';
import { faultOf, MerlonError, type Fault } from '../client/errors';
import { clause } from '../query/escape';
import type { Indicator } from './indicators';
import { EVENT_DAYS, Inquiry, type Access } from './inquiry';
import type { AlertsAbout } from './report';

export interface Mentions {
  alerts: Pick<AlertsAbout, 'latest' | 'total'> | Fault;
  /** For an address or a domain: the devices that connected, with how many of their processes did. */
  connections?: { devices: FacetValue[]; isCapped: boolean; isOfObservations: boolean } | Fault;
  days: number | undefined;
}

const LATEST_ALERTS = 3;
const LISTED_DEVICES = 50;

export function alertQueryFor({ kind, value }: Indicator): string {
  if (kind !== 'address') return clause(kind === 'alert' ? 'id' : undefined, value);
  // As free text, 192.0.2.1 would also find 192.0.2.17.
  return ['netconn_remote_ip', 'netconn_local_ip', 'device_internal_ip', 'device_external_ip']
    .map((name) => clause(name, value))
    .join(' OR ');
}

export function connectionQueryFor({ kind, value }: Indicator): string | undefined {
  if (kind === 'domain') return clause('netconn_domain', value);
  return kind === 'address'
    ? clause(value.includes(':') ? 'netconn_ipv6' : 'netconn_ipv4', value)
    : undefined;
}

async function findAlerts(inquiry: Inquiry, indicator: Indicator): Promise<Mentions['alerts']> {
  if (indicator.kind === 'alert') {
    const alert = await inquiry
      .call(getAlert, { params: { alertId: indicator.value } })
      .catch((error: unknown) => {
        if (!(error instanceof MerlonError) || error.kind !== 'not-found') throw error;
      });
    return alert ? { latest: [alert], total: 1 } : { latest: [], total: 0 };
  }
  const sort = [{ field: 'backend_timestamp', order: 'DESC' } as const];
  const body = { query: alertQueryFor(indicator), time_range: inquiry.alertRange, sort, rows: LATEST_ALERTS };
  const { rows, total } = await inquiry.call(searchAlerts, { body });
  return { latest: rows, total };
}

async function findConnections(inquiry: Inquiry, query: string): Promise<Mentions['connections']> {
  const { facets } = await inquiry.counts({ query }, 'device_name', LISTED_DEVICES);
  const devices = facets.find(({ field }) => field === 'device_name')?.values ?? [];
  return { devices, isCapped: devices.length >= LISTED_DEVICES, isOfObservations: inquiry.isOfObservations };
}

export async function findMentions(
  access: Access,
  indicator: Indicator,
  signal: AbortSignal,
): Promise<Mentions> {
  const inquiry = new Inquiry(access, signal);
  const query = connectionQueryFor(indicator);
  const [alerts, connections] = await Promise.all([
    findAlerts(inquiry, indicator).catch(faultOf),
    query ? findConnections(inquiry, query).catch(faultOf) : undefined,
  ]);
  return { alerts, connections, days: access.isLinked ? EVENT_DAYS : undefined };
}
