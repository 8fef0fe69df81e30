import { searchDevices } from '../api/devices';
import type { Client } from '../client/client';
import { readWhole } from '../client/pages';

/** The devices that meet the criteria now, or nothing if there are more than a search reaches. */
export async function deviceIdsWith(
  client: Client,
  criteria: NonNullable<typeof searchDevices.shape>['body']['criteria'],
  signal?: AbortSignal,
): Promise<number[] | undefined> {
  const sort = [{ field: 'name', order: 'ASC' as const }];
  const devices = await readWhole((skipped, rows) =>
    client.call(searchDevices, { body: { criteria, sort, start: skipped + 1, rows } }, signal),
  );
  return devices?.map(({ id }) => id);
}
