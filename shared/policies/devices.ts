import { searchDevices, type Device } from '../api/devices';
import { MAX_SEARCH_DEPTH, type Page } from '../api/search';
import type { Client } from '../client/client';

/** Enough for most policies, and little to throw away for one that has too many. */
const FIRST_ROWS = 500;

/** The ids of the devices that have the policy now, or nothing if there are more than a search reaches. */
export async function devicesWithPolicy(
  client: Client,
  policyId: number,
  signal?: AbortSignal,
): Promise<string[] | undefined> {
  const read = (rows: number): Promise<Page<Device>> =>
    client.call(searchDevices, { body: { criteria: { policy_id: [policyId] }, rows } }, signal);
  const first = await read(FIRST_ROWS);
  if (first.total > MAX_SEARCH_DEPTH) return undefined;
  const { rows, total } = first.total > first.rows.length ? await read(MAX_SEARCH_DEPTH) : first;
  return rows.length < total ? undefined : rows.map(({ id }) => String(id));
}
