import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import * as api from '../../../shared/api/live-query';
import { readPages } from '../../../shared/client/pages';
import { answer, type Handler } from '../../gateway/exchange';
import { noticeAddressOf } from './notices';
import { RECOMMENDED_QUERIES } from './recommended';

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
    const { rows } = await readPages(async (start, size) => {
      const page = await tenant.call(api.searchResults, { params, body: { ...body, start, rows: size } });
      return { rows: page.results, total: page.num_found };
    });
    return Readable.from([csvOf(rows)]);
  }),
];
