import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import * as api from '../../../shared/api/live-query';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { answer, type Handler } from '../../gateway/exchange';
import { noticeAddressOf } from './notices';
import { RECOMMENDED_QUERIES } from './recommended';

const EXPORT_PAGE_SIZE = 2000;
const OWN_COLUMNS = ['device_id', 'device_name', 'device_os', 'device_policy', 'received_time'];

function csvOf(rows: api.ResultRow[]): string {
  const columns = [...new Set(rows.flatMap(({ fields }) => Object.keys(fields ?? {})))];
  const lines = rows.map(({ device, time_received, fields }) => [
    ...[device.id, device.name, device.os, device.policy_name, time_received],
    ...columns.map((column) => api.cellText(fields?.[column])),
  ]);
  return stringify([[...OWN_COLUMNS, ...columns], ...lines]);
}

export const liveQueryHandlers: Handler[] = [
  answer(api.listRecommendedQueries, () => ({ results: RECOMMENDED_QUERIES })),

  answer(api.getNoticeAddress, (exchange) => ({ address: noticeAddressOf(exchange) })),

  answer(api.exportResults, async ({ tenant, params, body }) => {
    const rows: api.ResultRow[] = [];
    for (let total = 1; rows.length < total;) {
      const size = Math.min(EXPORT_PAGE_SIZE, MAX_SEARCH_DEPTH - rows.length);
      const page = await tenant.call(api.searchResults, {
        params,
        body: { ...body, start: rows.length, rows: size },
      });
      rows.push(...page.results);
      total = page.results.length > 0 ? Math.min(page.num_found, MAX_SEARCH_DEPTH) : 0;
    }
    return Readable.from([csvOf(rows)]);
  }),
];
