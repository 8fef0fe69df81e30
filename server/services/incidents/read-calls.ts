import type { WireAlert } from '../../../shared/api/alert';
import * as api from '../../../shared/api/incidents';
import { observationSearch } from '../../../shared/api/investigate';
import type { Sort } from '../../../shared/api/search';
import { invalid } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { alertsOf, wireAlerts } from '../../store/alert-table';
import { graphOfIncident } from '../../store/cases/graphs';
import * as store from '../../store/cases/incidents';
import { incidentWriter } from '../../store/cases/wire-incidents';
import type { Reader } from '../../store/database';
import { searchRows } from '../search-rows';
import { countAtVendor, eventFilterOf, lastCountOf } from './events';

const PAGE = { index: 0, size: 50 };

function spanOf({ page, sort }: api.Paging, otherwise: Sort): { start: number; rows: number; sort: Sort[] } {
  const { index, size } = page ?? PAGE;
  return {
    start: index * size,
    rows: size,
    sort: [sort ? { field: sort.order_by, order: sort.order } : otherwise],
  };
}

function narrowed(incident: api.Incident, fields: string[] | null | undefined): api.Incident {
  if (!fields?.length || fields.includes('*')) return incident;
  const unknown = fields.find((name) => !Object.hasOwn(incident, name));
  if (unknown) throw invalid(`An incident has no member called ${unknown}.`, 'fields');
  return Object.fromEntries(
    Object.entries(incident).filter(([name]) => fields.includes(name)),
  ) as api.Incident;
}

/** Oldest first. They come from the store, which on a linked tenant is the mirror. */
export async function alertsById(reader: Reader, org: string, ids: string[]): Promise<WireAlert[]> {
  if (ids.length === 0) return [];
  const sort: Sort[] = [{ field: 'backend_timestamp', order: 'ASC' }];
  const rows = await alertsOf(reader, org).rows({ criteria: { id: ids }, sort, rows: ids.length });
  return wireAlerts(reader, org, rows);
}

export const incidentReadHandlers: Handler[] = [
  answer(api.searchIncidents, async ({ core, tenant, body }) => {
    const span = spanOf(body, { field: 'updated', order: 'DESC' });
    const { results, num_found } = await store
      .incidentsOf(core.database, tenant.key)
      .search({ ...body, ...span });
    const wire = await incidentWriter(core.database, tenant.key, results);
    // A page of searches at the vendor would use up its rate limit, so a list gives what summaries have counted.
    const found = results.map((row) => ({
      ...wire(row),
      ...(tenant.kind === 'linked' && { event_count: lastCountOf(row) }),
    }));
    return { results: found.map((incident) => narrowed(incident, body.fields)), num_found };
  }),

  answer(api.facetIncidents, async ({ core, tenant, body }) => {
    const terms = { ...body.terms, rows: body.terms.rows ?? api.INCIDENT_FACET_ROWS };
    const { facets } = await store.incidentsOf(core.database, tenant.key).facets({ ...body, terms });
    return { results: facets };
  }),

  answer(api.getIncident, async ({ core: { database }, tenant, params, query }) => {
    const incident = await store.findIncident(database, tenant.key, params.incidentId);
    const ids = await store.alertIdsOf(database, incident.uuid);
    const [wire, conclusions, alerts, history, graphId] = await Promise.all([
      incidentWriter(database, tenant.key, [incident]),
      store.conclusionsOf(database, tenant.key, ids),
      alertsById(database, tenant.key, ids),
      store.historyOf(database, incident.uuid),
      graphOfIncident(database, tenant.key, incident.uuid),
    ]);
    const count =
      tenant.kind === 'linked' &&
      (query.count_events === 'false'
        ? { event_count: lastCountOf(incident) }
        : await countAtVendor(tenant, incident, ids));
    return { ...wire(incident), ...count, conclusions, alerts, history, graph_id: graphId ?? null };
  }),

  answer(api.searchIncidentEvents, async ({ core: { database }, tenant, params, body }) => {
    const incident = await store.findIncident(database, tenant.key, params.uuid);
    const ids = await store.alertIdsOf(database, incident.uuid);
    // An empty criterion would match every observation.
    if (ids.length === 0) return { results: [], num_found: 0, contacted: 1, completed: 1 };
    return searchRows(tenant, observationSearch, {
      ...eventFilterOf(incident, ids, body.time_range ?? {}),
      ...spanOf(body, { field: 'device_timestamp', order: 'ASC' }),
      query: body.query || undefined,
    });
  }),
];
