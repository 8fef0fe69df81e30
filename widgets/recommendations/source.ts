import * as api from '../../shared/api/recommendations';
import type { Sort } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { catalogue } from '../../shared/query/fields';
import { readRecommendations } from '../../shared/recommendations/read-all';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import type { WholeList } from '../../shared/ui/search/list-source';
import { subjectOf } from './describe';

export const WIDEST_FIRST: Sort = { field: 'devices', order: 'DESC' };
const SORTS = ['devices', 'events', 'name', 'adoption', 'changed'];
const ADOPTIONS = ['LOW', 'MEDIUM', 'HIGH'];

export function statusOf(scope: string | undefined): api.Status {
  return api.STATUSES.find((status) => status === scope?.toUpperCase()) ?? 'NEW';
}

/** There is always a status, and all types are asked for by naming none. */
export function repair(state: SearchState): SearchState {
  const type = api.RULE_TYPES.find((known) => known === state.criteria.policy_type?.[0]);
  return {
    ...state,
    scope: statusOf(state.scope).toLowerCase(),
    sort: SORTS.includes(state.sort.field) ? state.sort : WIDEST_FIRST,
    criteria: type ? { policy_type: [type] } : {},
    exclusions: {},
    time_range: ALL_TIME,
    grouped: false,
  };
}

export function recommendationList(
  client: Client,
  status: api.Status,
  onTotal: (total: number) => void,
): WholeList<api.Recommendation> {
  return {
    fields: catalogue({ text: 'name hash comment' }),
    async load(signal, { criteria: { policy_type } }) {
      const { results, num_found } = await readRecommendations({ status: [status], policy_type }, (body) =>
        client.call(api.searchRecommendations, { body }, signal),
      );
      onTotal(num_found);
      return results;
    },
    textsOf: (row) => ({
      name: subjectOf(row),
      hash: row.new_rule.sha256_hash,
      comment: row.workflow.comment,
    }),
    ordersOf: ({ impact, workflow }) => ({
      devices: String(impact?.impacted_devices ?? 0),
      events: String(impact?.event_count ?? 0),
      adoption: String(ADOPTIONS.indexOf(impact?.org_adoption ?? '') + 1),
      changed: workflow.update_time,
    }),
  };
}
