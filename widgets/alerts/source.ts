import type { Alert, AlertGroup } from '../../shared/api/alert';
import * as api from '../../shared/api/alerts';
import { alertTimeline } from '../../shared/ui/search/alert-timeline';
import type { SearchSource } from '../../shared/ui/search/config';
import type { Tenant } from '../../shared/ui/tenant';
import { NEWEST_FIRST, searchBody } from './first-search';

/** An alert or, when grouped, a threat with its latest alert. */
export interface AlertRow {
  alert: Alert;
  group?: AlertGroup;
}

const FACET_ROWS = 50;

export function alertSource({ client, can }: Pick<Tenant, 'client' | 'can'>): SearchSource<AlertRow> {
  return {
    async page({ filter, sort, fromRow, size, grouped }, signal) {
      const body = searchBody(filter, sort, fromRow, size);
      if (!grouped) {
        const { rows, total } = await client.call(api.searchAlerts, { body }, signal);
        return { rows: rows.map((alert) => ({ alert })), total, itemCount: total };
      }
      const { rows, total, alertCount } = await client.call(
        api.searchAlertGroups,
        { body: { ...body, ...api.BY_THREAT } },
        signal,
      );
      return { rows: rows.map((group) => ({ alert: group.latest, group })), total, itemCount: alertCount };
    },

    count: async (filter, signal) =>
      (await client.call(api.searchAlerts, { body: { ...filter, rows: 1 } }, signal)).total,

    facets(filter, fields, grouped, signal) {
      const body = {
        ...filter,
        terms: { fields: fields.map((field) => field.toUpperCase()), rows: FACET_ROWS },
      };
      if (!grouped) return client.call(api.facetAlerts, { body }, signal);
      return client.call(api.facetAlertGroups, { body: { ...body, ...api.BY_THREAT } }, signal);
    },

    timeline: alertTimeline(client, api.alertHistogram),

    validate: (query, signal) => client.call(api.validateAlertSearch, { body: { query } }, signal),

    suggest: can(api.suggestAlertTerms)
      ? (query, signal) => client.call(api.suggestAlertTerms, { query: { query } }, signal)
      : undefined,

    startExport(filter, sort, grouped, signal) {
      // The file lists alerts, which have none of a group's sort fields.
      return client.call(
        api.exportAlerts,
        { body: { ...filter, sort: [grouped ? NEWEST_FIRST : sort], format: 'CSV' } },
        signal,
      );
    },
  };
}
