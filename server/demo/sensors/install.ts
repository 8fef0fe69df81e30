/** Simulates an appliance installing sensors on its virtual machines. */
import { randomUUID } from 'node:crypto';
import { readResource, type ComputeResource, type SensorType } from '../../../shared/api/compute-resources';
import type { Tenant } from '../../services/tenants';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { wireResource } from '../../store/fleet/resources';
import { regroup } from '../../store/groups/membership';
import { sql } from '../../store/sql';
import type { StoredRow } from '../../store/wire-row';
import { customerFor } from '../customers';
import { appliancesOf } from './hosting';
import { publishedTo } from './kits';
import { sensorRow, versionMembers } from './rows';

export async function orderInstall(
  transaction: Transaction,
  org: string,
  resource: ComputeResource,
  kits: Pick<SensorType, 'type' | 'version'>[],
  requested_by: string,
): Promise<void> {
  await transaction.run(sql`UPDATE compute_resources SET installation_status = 'PENDING'
    WHERE org_key = ${org} AND id = ${resource.id}`);
  const order = {
    org_key: org,
    id: randomUUID(),
    device_id: Number(resource.id),
    device_name: resource.name,
    action: 'INSTALL',
    target: kits.find(({ type }) => type === resource.os_type)?.version,
    status: 'PENDING',
    requested_by,
    create_time: Date.now(),
  };
  await appendRows(transaction, 'sensor_actions', [order]);
}

/** The code of what keeps a sensor from being installed. */
export function installProblemOf(
  tenant: Tenant,
  resource: ComputeResource | undefined,
  kits: Pick<SensorType, 'type' | 'version'>[],
): string | undefined {
  if (!resource) return 'COMPUTE_RESOURCE_NOT_FOUND';
  if (resource.installation_status === 'SUCCESS') return 'SENSOR_ALREADY_INSTALLED';
  if (resource.installation_status === 'PENDING') return 'INSTALL_IN_PROGRESS';
  if (resource.eligibility !== 'ELIGIBLE') return 'COMPUTE_RESOURCE_NOT_ELIGIBLE';
  const appliance = appliancesOf(customerFor(tenant.key)).find(
    ({ uuid }) => uuid === resource.appliance_uuid,
  );
  if (appliance?.status !== 'ONLINE') return 'APPLIANCE_OFFLINE';
  const kit = kits.find(({ type }) => type === resource.os_type);
  const isPublished = publishedTo(tenant).some(
    ({ type, version }) => type === kit?.type && version === kit.version,
  );
  return isPublished ? undefined : 'SENSOR_KIT_NOT_FOUND';
}

/** An install waits in the sensors' queue, under the id that the new device will have. */
export async function finishInstalls(transaction: Transaction, until: number, now: number): Promise<void> {
  const due = await transaction.all<StoredRow & { org_key: string; order_id: string; target: string }>(
    sql`SELECT r.*, a.id AS order_id, target FROM sensor_actions a
      JOIN compute_resources r ON r.org_key = a.org_key AND r.id = device_id::VARCHAR
      WHERE action = 'INSTALL' AND status = 'PENDING' AND a.create_time <= ${until}`,
  );
  for (const row of due) {
    const { org_key, order_id, target } = row;
    const customer = customerFor(org_key);
    const {
      id,
      name,
      internal_ip = '',
      os_description = '',
      os_type = '',
      deployment_type,
    } = readResource(wireResource(row));
    const [policy] = await transaction.all<{ policy_id: number; policy_name: string }>(
      sql`SELECT policy_id, any_value(policy_name) AS policy_name FROM sensors WHERE org_key = ${org_key} GROUP BY policy_id
        ORDER BY count(*) FILTER (deployment_type = ${deployment_type}) DESC, policy_id LIMIT 1`,
    );
    const type = deployment_type === 'VDI' ? 'VDI' : 'WORKLOAD';
    const sensor = sensorRow(
      customer,
      { id: Number(id), name, type, osVersion: os_description, ip: internal_ip },
      now,
    );
    const fresh = { registered_time: now, scan_status: 'NEVER_RUN', scan_last_complete_time: null };
    await appendRows(transaction, 'sensors', [
      { ...sensor, ...policy, ...fresh, ...versionMembers(os_type, target) },
    ]);
    await transaction.run(
      sql`UPDATE compute_resources SET installation_status = 'SUCCESS' WHERE org_key = ${org_key} AND id = ${id}`,
    );
    await transaction.run(sql`UPDATE sensor_actions SET status = 'SUCCESS' WHERE id = ${order_id}`);
  }
  for (const org of new Set(due.map(({ org_key }) => org_key))) await regroup(transaction, org);
}
