/** The devices of tenants whose data Merlon holds: those with a row in `sensors`, and those that only imports name. */
import type { WireDevice } from '../../../shared/api/devices';
import { INACTIVE_AFTER } from '../../../shared/devices/state';
import { DEVICE_FIELDS } from '../../../shared/query/fleet-fields';
import { Collection } from '../collection';
import type { Reader } from '../database';
import { wireRow, type StoredRow } from '../wire-row';

export type StoredDevice = StoredRow & { id: number };

const ALERTED = `SELECT org_key, device_id, min(backend_timestamp) AS first_alert, max(detection_timestamp) AS last_alert,
    ${['name', 'os', 'username', 'policy', 'policy_id']
      .map((name) => `arg_max(device_${name}, backend_timestamp) AS alerted_${name}`)
      .join(', ')}
  FROM alerts WHERE device_id IS NOT NULL GROUP BY org_key, device_id`;

const IMPORTED = `SELECT org_key, device_id AS id, coalesce(device_name, alerted_name) AS name,
    upper(coalesce(device_os, alerted_os)) AS os, device_os_version AS os_version, alerted_username AS login_user_name,
    coalesce(device_policy_id, alerted_policy_id) AS policy_id, coalesce(device_policy, alerted_policy) AS policy_name,
    device_sensor_version AS sensor_version, device_internal_ip AS last_internal_ip_address,
    device_external_ip AS last_external_ip_address, greatest(last_seen, last_alert, first_alert) AS last_contact_time,
    least(first_seen, first_alert) AS registered_time, 'REGISTERED' AS status, 'ENDPOINT' AS deployment_type
  FROM devices FULL JOIN (${ALERTED}) USING (org_key, device_id)`;

/** A bracketed query with a row for each device. `states` is what the `status` criterion matches. */
export function inventoryAt(now: number): string {
  const isLive = `status NOT IN ('PENDING', 'DEREGISTERED')`;
  const states = [
    'status',
    `CASE WHEN ${isLive} THEN if(last_contact_time >= ${Math.floor(now - INACTIVE_AFTER)}, 'ACTIVE', 'INACTIVE') END`,
    `CASE WHEN ${isLive} AND quarantined THEN 'QUARANTINE' END`,
    `CASE WHEN ${isLive} AND passive_mode THEN 'BYPASS' END`,
    `CASE WHEN ${isLive} AND sensor_out_of_date THEN 'SENSOR_OUTOFDATE' END`,
  ];
  return `(SELECT * EXCLUDE (is_online), list_distinct([${states.join(', ')}]) AS states FROM (
    FROM sensors WHERE status <> 'DELETED'
    UNION ALL BY NAME SELECT * FROM (${IMPORTED}) ANTI JOIN sensors USING (org_key, id)
  ))`;
}

const FREE_TEXT = `name login_user_name email os_version sensor_version policy_name last_internal_ip_address
  last_external_ip_address mac_address cloud_provider_resource_id id::VARCHAR`.split(/\s+/);

export function devicesOf(reader: Reader, org: string): Collection<StoredDevice> {
  return new Collection(
    reader,
    {
      source: inventoryAt(Date.now()),
      columns: '* EXCLUDE (org_key, states)',
      key: 'id',
      firstRow: 1,
      fields: DEVICE_FIELDS,
      placeOf: (field) =>
        field === 'status' ? { expressions: ['states'], isList: true } : { expressions: [field] },
      sortsBy: { status: 'status', name: 'lower(name)' },
      freeText: { expressions: FREE_TEXT },
      timeField: 'last_contact_time',
    },
    org,
  );
}

export function wireDevice(row: StoredDevice): WireDevice {
  return { ...wireRow(row), id: row.id };
}
