/** The observations behind an incident's alerts. A linked tenant's are at the vendor, where counting them is a search. */
import type { IncidentEvidence } from '../../../shared/api/incidents';
import { observationSearch, readRows, type JobBody } from '../../../shared/api/investigate';
import { isoTime, MINUTE } from '../../../shared/time/relative';
import { ApiError } from '../../errors';
import type { TenantHandle } from '../../gateway/exchange';
import type { StoredIncident } from '../../store/cases/incidents';
import { EVENT_MARGIN } from '../../store/cases/wire-incidents';
import { searchRows } from '../search-rows';

/** Events can reach the vendor after their alert. */
const FRESH_FOR = 5 * MINUTE;
const MOST_KEPT = 10_000;

type Count = Pick<IncidentEvidence, 'event_count'> & { event_count_error?: string };

/** By an incident's `uuid`, oldest first. `of` tells whether its alerts are still the ones that were counted. */
const counts = new Map<string, { of: string; count: number; time: number }>();

const stateOf = ({ alert_count, last_seen, updated }: StoredIncident): string =>
  [alert_count, last_seen, updated].join();

export function eventFilterOf(
  { last_seen }: StoredIncident,
  alertIds: string[],
  { start, end }: { start?: string | null; end?: string | null } = {},
): JobBody {
  return {
    criteria: { alert_id: alertIds },
    time_range: { start: start ?? isoTime(0), end: end ?? isoTime(last_seen + EVENT_MARGIN) },
  };
}

export function lastCountOf(incident: StoredIncident): number | null {
  const kept = counts.get(incident.uuid);
  if (incident.alert_count === 0) return 0;
  return kept?.of === stateOf(incident) ? kept.count : null;
}

/** A vendor that fails costs the count alone, and a partial count never passes for a whole one. */
export async function countAtVendor(
  tenant: TenantHandle,
  incident: StoredIncident,
  alertIds: string[],
): Promise<Count> {
  const { uuid } = incident;
  const last = lastCountOf(incident);
  const isFresh = Date.now() - (counts.get(uuid)?.time ?? 0) < FRESH_FOR;
  if (alertIds.length === 0 || (last !== null && isFresh)) return { event_count: last };
  try {
    const search = { ...eventFilterOf(incident, alertIds), start: 0, rows: 0 };
    const { found, isDone } = readRows(await searchRows(tenant, observationSearch, search));
    if (!isDone)
      return { event_count: last, event_count_error: 'The vendor did not finish counting in time.' };
    counts.delete(uuid);
    counts.set(uuid, { of: stateOf(incident), count: found, time: Date.now() });
    if (counts.size > MOST_KEPT) counts.delete(counts.keys().next().value ?? '');
    return { event_count: found };
  } catch (error) {
    if (error instanceof ApiError) return { event_count: last, event_count_error: error.message };
    throw error;
  }
}
