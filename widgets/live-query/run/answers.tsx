/** The two lists of a run: the rows that devices gave, and how each device answered. */
import type { ReactNode } from 'react';
import * as api from '../../../shared/api/live-query';
import { MAX_SEARCH_DEPTH, type Criteria, type Facet, type SearchFilter } from '../../../shared/api/search';
import { fieldOf, resultFields, SUMMARY_FIELDS } from '../../../shared/live-query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import type { SearchConfig } from '../../../shared/ui/search/config';
import type { SearchStore } from '../../../shared/ui/search/store';
import { agoCell, textCell, twoLines } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useFormats } from '../../../shared/ui/Time';
import { Status, useStatusLabel, useSystemName } from '../describe';
import { bodyOf, counted } from '../lists/list';
import { runMessages } from './messages';
import { DevicePanel, RowPanel } from './panels';
import { MATCHED, type Watched } from './use-run';

const FACET_ROWS = 100;
const FACETED_COLUMNS = 12;
const WIDE_COLUMN = /path|cmdline|directory|source|sha256|data|key|arguments/i;

export type Answers<Row> = Pick<
  SearchConfig<Row>,
  'fields' | 'source' | 'columns' | 'facets' | 'idOf' | 'nameOf' | 'recordOf' | 'panel'
>;

/** Rows have no id of their own, so each goes by its device and its place in the list. */
export type PlacedRow = api.ResultRow & { place: number };

/** These searches have no time range and no exclusions. */
function filterOf({ query, criteria }: SearchFilter, fixed: Criteria = {}): SearchFilter {
  return { query: query || undefined, criteria: { ...criteria, ...fixed } };
}

/** Facets come back with their names in lower case, but a column keeps its own. */
function named(facets: Facet[], fields: string[]): Facet[] {
  return facets.map((facet) => ({
    ...facet,
    field: fields.find((name) => name.toLowerCase() === facet.field) ?? facet.field,
  }));
}

function useDeviceFacets(): Answers<unknown>['facets'] {
  const t = useMessages(runMessages);
  return [
    { field: 'device.os', label: t.system, labelOf: useSystemName() },
    { field: 'device.policy_name', label: t.policy },
  ];
}

export function useResults({ run, columns }: Watched): Answers<PlacedRow> {
  const t = useMessages(runMessages);
  const { client } = useTenant();
  const params = { runId: run.id };
  const idOf = ({ device, place }: PlacedRow): string => `${device.id}-${place}`;
  function deviceCell({ device, fields, status }: PlacedRow, drawn: string[]): ReactNode {
    const values = drawn.length > 1 ? undefined : Object.values(fields).map(api.cellText).join(' · ');
    return (
      <>
        {twoLines(device.name, values)}
        {status !== 'matched' && <Status value={status} />}
      </>
    );
  }
  return {
    fields: resultFields(columns),
    source: {
      async page(request, signal) {
        const body = { ...bodyOf(request), ...filterOf(request.filter, MATCHED) };
        const { rows, total } = await client.call(api.searchResults, { params, body }, signal);
        return counted({
          total,
          rows: rows.map((row, index) => ({ ...row, place: request.fromRow + index })),
        });
      },
      async facets(filter, fields, _, signal) {
        const body = { ...filterOf(filter, MATCHED), terms: { fields, rows: FACET_ROWS } };
        return named(await client.call(api.facetResults, { params, body }, signal), fields);
      },
      exportLimit: MAX_SEARCH_DEPTH,
      exportFile(filter, sort, time_zone, signal) {
        const body = { ...filterOf(filter, MATCHED), sort: [sort] };
        return client.call(api.exportResults, { params, query: { time_zone }, body }, signal);
      },
    },
    columns: [
      { id: 'device', label: t.device, width: 150, sortField: 'device.name', cell: deviceCell },
      ...columns.map((name) => ({
        id: fieldOf(name),
        label: visible(name),
        width: WIDE_COLUMN.test(name) ? 260 : columns.length > 3 ? 120 : 200,
        sortField: fieldOf(name),
        cell: ({ fields }: PlacedRow) => textCell(api.cellText(fields[name])),
      })),
    ],
    facets: [
      ...columns.map((name, index) => ({
        field: fieldOf(name),
        label: visible(name),
        isHidden: index >= FACETED_COLUMNS,
      })),
      { field: 'device.name', label: t.device },
      ...useDeviceFacets(),
    ],
    idOf,
    nameOf: ({ device }) => visible(device.name),
    recordOf: (item) => ({ type: 'query-result', id: idOf(item), item }),
    panel: (id, row, page, onClose) => <RowPanel key={id} isLoaded={Boolean(page)} {...{ row, onClose }} />,
  };
}

export function useSummaries({ run }: Watched, store: SearchStore): Answers<api.DeviceSummary> {
  const t = useMessages(runMessages);
  const [{ client }, formats, statusLabel] = [useTenant(), useFormats(), useStatusLabel()];
  const params = { runId: run.id };
  const idOf = ({ device }: api.DeviceSummary): string => String(device.id);
  function onShowRows({ name }: api.AskedDevice): void {
    store.change({ scope: 'results', query: '', criteria: { 'device.name': [name] }, open: undefined });
  }
  return {
    fields: SUMMARY_FIELDS,
    source: {
      async page(request, signal) {
        const body = { ...bodyOf(request), ...filterOf(request.filter) };
        return counted(await client.call(api.searchSummaries, { params, body }, signal));
      },
      facets(filter, fields, _, signal) {
        const body = { ...filterOf(filter), terms: { fields, rows: FACET_ROWS } };
        return client.call(api.facetSummaries, { params, body }, signal);
      },
    },
    columns: [
      {
        id: 'device',
        label: t.device,
        width: 180,
        sortField: 'device.name',
        cell: ({ device, status, error_description }, drawn) => (
          <>
            {twoLines(device.name, error_description)}
            {!drawn.includes('status') && <Status value={status} />}
          </>
        ),
      },
      {
        id: 'status',
        label: t.status,
        width: 128,
        sortField: 'status',
        cell: (row) => <Status value={row.status} />,
      },
      {
        id: 'rows',
        label: t.rowCount,
        width: 80,
        isNumeric: true,
        sortField: 'total_results',
        cell: (row) =>
          row.status.endsWith('matched') || row.total_results > 0 ? formats.number(row.total_results) : '',
      },
      {
        id: 'policy',
        label: t.policy,
        width: 180,
        showFrom: 760,
        cell: (row) => textCell(row.device.policy_name),
      },
      { id: 'received', label: t.received, width: 116, cell: (row) => agoCell(row.finish_time) },
    ],
    facets: [{ field: 'status', label: t.status, labelOf: statusLabel }, ...useDeviceFacets()],
    idOf,
    nameOf: ({ device }) => visible(device.name),
    recordOf: (item) => ({ type: 'query-device', id: idOf(item), item }),
    panel: (id, row, page, onClose) => (
      <DevicePanel key={id} isLoaded={Boolean(page)} {...{ row, onClose, onShowRows }} />
    ),
  };
}
