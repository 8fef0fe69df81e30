/** The inbox's three lists, read into one kind of entry. */
import {
  facetDeviceRequests,
  searchDeviceRequests,
  type DeviceRequest,
} from '../../shared/api/device-actions';
import * as api from '../../shared/api/inbox';
import type { SearchFilter } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { readSearchFilter, type SearchState } from '../../shared/search/state';
import { DAY, isoTime } from '../../shared/time/relative';
import type { SearchSource } from '../../shared/ui/search/config';

export const LISTS = ['requests', 'actions', 'files'] as const;
export type List = (typeof LISTS)[number];

export const WINDOWS = Object.keys(api.SEARCH_WINDOWS) as api.SearchWindow[];

export interface Entry {
  id: string;
  action: string;
  /** The policy, version, hash or tag that the action is about. */
  target: string | null;
  status: string;
  deviceId: number | undefined;
  deviceName: string;
  by: string | null | undefined;
  /** The person's reason, or the sensor's answer. */
  note: string | null | undefined;
  fileName?: string | null;
  time: string;
  settledTime?: string | null;
  record: DeviceRequest | api.SensorAction;
}

function entryOfRequest(record: DeviceRequest): Entry {
  return {
    id: record.id,
    action: record.action,
    target: record.target,
    status: record.status,
    deviceId: record.device_id,
    deviceName: record.device_name,
    by: record.requested_by,
    note: record.reason,
    time: record.create_time,
    settledTime: record.settled_time,
    record,
  };
}

function entryOfAction(record: api.SensorAction): Entry {
  return {
    id: String(record.requestId),
    action: record.action ?? '',
    target: record.sha256 ?? null,
    status: record.status,
    deviceId: record.deviceId,
    deviceName: record.deviceName ?? String(record.deviceId ?? ''),
    by: record.requestedBy,
    note: record.message,
    fileName: record.fileName,
    time: typeof record.createTime === 'number' ? isoTime(record.createTime) : record.createTime,
    record,
  };
}

export function listOf({ scope }: Pick<SearchState, 'scope'>): List {
  return LISTS.find((list) => list === scope) ?? 'requests';
}

export function windowOf({ time_range }: SearchState): api.SearchWindow {
  return (
    WINDOWS.find((name) => 'range' in time_range && api.SEARCH_WINDOWS[name] === time_range.range) ??
    'TWO_WEEKS'
  );
}

/** The vendor's lists have three time ranges, one order, and nothing to exclude by. */
export function repair(state: SearchState): SearchState {
  const scope = listOf(state);
  const fields = {
    requests: Object.keys(state.criteria),
    actions: ['status', 'action'],
    files: [] as string[],
  }[scope];
  return {
    ...state,
    scope,
    criteria: Object.fromEntries(Object.entries(state.criteria).filter(([field]) => fields.includes(field))),
    exclusions: scope === 'requests' ? state.exclusions : {},
    time_range: { range: api.SEARCH_WINDOWS[windowOf(state)] },
    sort: { field: 'create_time', order: state.sort.order },
    grouped: false,
  };
}

/** The range is left open at its end, so that what is asked for while the page is open shows. */
function requestFilter(filter: SearchFilter): SearchFilter {
  return { ...filter, time_range: { start: filter.time_range?.start } };
}

function vendorSearch(filter: SearchFilter): api.InboxSearch {
  const { query, criteria } = readSearchFilter(filter);
  const length = Date.parse(filter.time_range?.end ?? '') - Date.parse(filter.time_range?.start ?? '');
  return {
    searchWindow: length <= 14 * DAY ? 'TWO_WEEKS' : length <= 31 * DAY ? 'ONE_MONTH' : 'ALL',
    criteria: {
      QUERY_STRING_TYPE: query ? [query] : undefined,
      STATUS: criteria.status,
      ACTION: criteria.action,
    },
  };
}

export interface Heard {
  entries: Entry[];
  /** Why the statuses may be out of date. */
  unchecked?: string;
}

export function inboxSource(client: Client, list: List, onPage: (heard: Heard) => void): SearchSource<Entry> {
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      if (list === 'requests') {
        const body = { ...requestFilter(filter), sort: [sort], start: fromRow - 1, rows: size };
        const { results, num_found, unchecked } = await client.call(searchDeviceRequests, { body }, signal);
        const entries = results.map(entryOfRequest);
        onPage({ entries, unchecked });
        return { rows: entries, total: num_found, itemCount: num_found };
      }
      const sortDefinition = { fieldName: 'TIME', sortOrder: sort.order } as const;
      const body = { ...vendorSearch(filter), fromRow, maxRows: size, sortDefinition };
      const call = list === 'actions' ? api.searchSensorActions : api.searchUploadedFiles;
      const { rows, total } = await client.call(call, { body }, signal);
      const entries = rows.map(entryOfAction);
      onPage({ entries });
      return { rows: entries, total, itemCount: total };
    },
    async facets(filter, fields, _, signal) {
      if (list === 'requests')
        return client.call(
          facetDeviceRequests,
          { body: { ...requestFilter(filter), terms: { fields } } },
          signal,
        );
      const counts = fields.map(async (field) => ({
        field,
        values: await client.call(
          api.countSensorActions,
          { params: { name: field }, body: vendorSearch(filter) },
          signal,
        ),
      }));
      return Promise.all(counts);
    },
  };
}
