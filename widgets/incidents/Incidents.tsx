import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/incidents';
import type { Client } from '../../shared/client/client';
import { INCIDENT_FIELDS } from '../../shared/query/case-fields';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useLabel } from '../../shared/ui/labels';
import type { SearchConfig, SearchSource } from '../../shared/ui/search/config';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore } from '../../shared/ui/search/use-search-store';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { CreateDialog } from './changes/alert-dialogs';
import { BulkActions } from './changes/BulkActions';
import { useColumns } from './columns';
import { changeMessages, incidentMessages } from './messages';
import { IncidentPanel } from './panel/IncidentPanel';

const LATEST_FIRST = { field: 'updated', order: 'DESC' } as const;
const DEFAULTS = { criteria: { state: ['OPEN', 'IN_PROGRESS'] }, time_range: ALL_TIME, sort: LATEST_FIRST };

function repair(state: SearchState): SearchState {
  const sort = INCIDENT_FIELDS.has(state.sort.field) ? state.sort : LATEST_FIRST;
  return { ...state, sort, time_range: ALL_TIME, grouped: false };
}

/** An incident stays listed for as long as it is open, so no time range is sent. */
function incidentSource(client: Client): SearchSource<api.Incident> {
  return {
    async page({ filter: { query, criteria, exclusions }, sort, fromRow, size }, signal) {
      const page = { index: Math.floor((fromRow - 1) / size), size };
      const body = { query, criteria, exclusions, page, sort: { order_by: sort.field, order: sort.order } };
      const { results, num_found } = await client.call(api.searchIncidents, { body }, signal);
      return { rows: results, total: num_found, itemCount: num_found };
    },
    facets({ query, criteria, exclusions }, fields, _, signal) {
      const body = { query, criteria, exclusions, terms: { fields, rows: api.INCIDENT_FACET_ROWS } };
      return client.call(api.facetIncidents, { body }, signal);
    },
  };
}

export function Incidents(props: ListProps): ReactNode {
  return useTenant().can(api.searchIncidents) ? <IncidentList {...props} /> : <Forbidden />;
}

function IncidentList(props: ListProps): ReactNode {
  const t = useMessages(incidentMessages);
  const changes = useMessages(changeMessages);
  const label = useLabel();
  const { client, can } = useTenant();
  const store = useSearchStore({ view: 'incidents', repair, defaults: DEFAULTS }, props);
  const source = useMemo(() => incidentSource(client), [client]);
  const open = (uuid: string): void => store.change({ open: uuid });
  const kindOf = (value: string): string => t[api.REASON_KINDS.find((kind) => kind === value) ?? 'MANUAL'];

  const config: SearchConfig<api.Incident> = {
    words: { ...t, groups: t.items },
    fields: INCIDENT_FIELDS,
    timeField: '',
    range: null,
    hasNoSavedSearches: true,
    source,
    columns: useColumns(),
    facets: [
      { field: 'state', label: t.status, fixed: [...api.INCIDENT_STATES], labelOf: label },
      { field: 'severity_id', label: t.severity, isNumeric: true },
      { field: 'detection_type', label: t.tiedBy, labelOf: kindOf },
      {
        field: 'assigned',
        label: t.assignment,
        labelOf: (value) => (value === 'true' ? t.assigned : t.nobody),
      },
      { field: 'assignee', label: t.assignee },
      { field: 'device_name', label: t.devices },
    ],
    groupings: [],
    actions: (
      <Opener call={api.createIncident} dialog={<CreateDialog onCreated={open} />}>
        {changes.create}
      </Opener>
    ),
    keyOf: ({ uuid }) => uuid,
    idOf: ({ uuid }) => uuid,
    nameOf: ({ message }) => visible(message),
    timeOf: ({ updated }) => updated,
    recordOf: (item) => ({ type: 'incident', id: item.uuid, item }),
    shortcuts: [],
    bulkActions:
      can(api.actOnIncident) || can(api.deleteIncident)
        ? ({ rows }) => <BulkActions rows={rows} onDone={() => store.clearSelection()} onMerged={open} />
        : undefined,
    panel: (id, _row, _page, onClose) => <IncidentPanel key={id} {...{ id, onClose }} />,
  };
  return <SearchPage store={store} config={config} />;
}
