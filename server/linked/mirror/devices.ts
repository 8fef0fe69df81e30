/** Alerts do not say how their device is deployed, so the mirror looks up the devices that they name. */
import { searchDevices } from '../../../shared/api/devices';
import { DAY } from '../../../shared/time/relative';
import { ApiError } from '../../errors';
import type { TenantHandle } from '../../gateway/exchange';
import { appendRows } from '../../store/append';
import type { Database } from '../../store/database';
import { isAmong, raw, sql } from '../../store/sql';

const AT_ONCE = 1000;
const KEPT_FOR = 7 * DAY;

/** One request at most, so that the next reading of alerts never waits long. The newest alerts' devices come first. */
export async function mirrorDevices(
  database: Database,
  tenant: TenantHandle,
  signal: AbortSignal,
): Promise<void> {
  const [org_key, time] = [tenant.key, Date.now()];
  const due = await database.all<{ device_id: number }>(
    sql`SELECT device_id FROM alerts
      ANTI JOIN (FROM mirrored_devices WHERE time > ${time - KEPT_FOR}) USING (org_key, device_id)
      WHERE org_key = ${org_key} AND device_id IS NOT NULL
      GROUP BY device_id ORDER BY max(backend_timestamp) DESC LIMIT ${AT_ONCE}`,
  );
  const ids = due.map(({ device_id }) => device_id);
  if (ids.length === 0) return;
  const answer = await tenant.call(searchDevices, { body: { criteria: { id: ids }, rows: ids.length } });
  if (!Array.isArray(answer?.results))
    throw new ApiError(502, 'UPSTREAM_ERROR', 'The vendor’s list of devices is not in the expected form.');
  const types = new Map(answer.results.map(({ id, deployment_type }) => [Number(id), deployment_type]));
  // One that the vendor no longer has gets a row too, or it would be asked for on every pass.
  const rows = ids.map((device_id) => {
    const type = types.get(device_id);
    return {
      org_key,
      device_id,
      deployment_type: typeof type === 'string' ? type.toUpperCase() : null,
      time,
    };
  });
  await database.write(async (transaction) => {
    signal.throwIfAborted();
    await transaction.run(
      sql`DELETE FROM mirrored_devices WHERE org_key = ${org_key} AND ${isAmong(raw('device_id'), ids)}`,
    );
    await appendRows(transaction, 'mirrored_devices', rows);
  });
}
