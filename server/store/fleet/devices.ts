/** The devices of tenants whose data Merlon holds: those with a row in `sensors`, and those that only imports name. */
import type { WireDevice } from '../../../shared/api/devices';
import { INACTIVE_AFTER } from '../../../shared/devices/state';
import { DEVICE_FIELDS } from '../../../shared/query/fleet-fields';
import { Collection } from '../collection';
import type { Reader } from '../database';
import { wireRow, type StoredRow } from '../wire-row';

export type StoredDevice = StoredRow & { id: number } & {
  [Name in 'asset_group_id' | 'asset_group_name' | 'membership_type']: string[] | null;
};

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

/** A bracketed query with a row for each device, as it describes itself: before any group has a say. */
export const DEVICE_ROWS = `(
  FROM sensors WHERE status <> 'DELETED'
  UNION ALL BY NAME SELECT * FROM (${IMPORTED}) ANTI JOIN sensors USING (org_key, id)
)`;

/** For a policy that was deleted while groups hid it, what its devices have instead: Standard, or none. */
const SUCCESSORS = `SELECT gone.org_key, gone.id AS policy_id, true AS is_gone, standard.id AS standard_id
  FROM policies gone LEFT JOIN (
    SELECT org_key, min(id) AS id FROM policies WHERE name = 'Standard' AND NOT is_deleted GROUP BY org_key
  ) standard USING (org_key) WHERE gone.is_deleted`;

/** A policy that was chosen by hand wins, then the best of the groups' policies, then the device's own. */
const ASSIGNED = `(SELECT * EXCLUDE (stored_name), coalesce(stored_name, own_policy_name) AS policy_name FROM (
    SELECT * EXCLUDE (policy_id, policy_name, is_gone, standard_id),
      if(is_gone, standard_id, policy_id) AS own_policy_id, if(is_gone, NULL, policy_name) AS own_policy_name,
      coalesce(override_policy_id, group_policy_id, own_policy_id) AS policy_id,
      override_policy_id IS NOT NULL AS policy_override
    FROM ${DEVICE_ROWS} LEFT JOIN device_groups USING (org_key, id) LEFT JOIN (${SUCCESSORS}) USING (org_key, policy_id)
  ) LEFT JOIN (SELECT org_key, id AS policy_id, name AS stored_name FROM policies) USING (org_key, policy_id))`;

/** The same with each device's groups and effective policy. `states` is what the `status` criterion matches. */
export function inventoryAt(now: number): string {
  const isLive = `status NOT IN ('PENDING', 'DEREGISTERED')`;
  const states = [
    'status',
    `CASE WHEN ${isLive} THEN if(last_contact_time >= ${Math.floor(now - INACTIVE_AFTER)}, 'ACTIVE', 'INACTIVE') END`,
    `CASE WHEN ${isLive} AND quarantined THEN 'QUARANTINE' END`,
    `CASE WHEN ${isLive} AND passive_mode THEN 'BYPASS' END`,
    `CASE WHEN ${isLive} AND sensor_out_of_date THEN 'SENSOR_OUTOFDATE' END`,
  ];
  return `(SELECT * EXCLUDE (is_online), list_distinct([${states.join(', ')}]) AS states FROM ${ASSIGNED})`;
}

const FREE_TEXT = `name login_user_name email os_version sensor_version policy_name last_internal_ip_address
  last_external_ip_address mac_address cloud_provider_resource_id id::VARCHAR`.split(/\s+/);

const LISTS = ['status', 'asset_group_id', 'asset_group_name'];

export function devicesOf(reader: Reader, org: string): Collection<StoredDevice> {
  return new Collection(
    reader,
    {
      source: inventoryAt(Date.now()),
      columns:
        '* EXCLUDE (org_key, states, own_policy_id, own_policy_name, override_policy_id, group_policy_id)',
      key: 'id',
      firstRow: 1,
      fields: DEVICE_FIELDS,
      placeOf: (field) => ({
        expressions: [field === 'status' ? 'states' : field],
        isList: LISTS.includes(field),
      }),
      sortsBy: { status: 'status', name: "lower(coalesce(nullif(name, ''), email))" },
      freeText: { expressions: FREE_TEXT },
      timeField: 'last_contact_time',
    },
    org,
  );
}

export function wireDevice({
  asset_group_id,
  asset_group_name,
  membership_type,
  ...row
}: StoredDevice): WireDevice {
  const asset_group = (asset_group_id ?? []).map((id, index) => ({
    id,
    name: asset_group_name?.[index] ?? '',
    membership_type: membership_type?.[index],
  }));
  asset_group.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const invitation = row.status === 'PENDING' && { device_owner_id: row.id };
  return { ...wireRow(row), ...invitation, id: row.id, asset_group };
}
