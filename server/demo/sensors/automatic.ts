/** What the simulated cloud does by itself: it deregisters, deletes and installs, as each tenant's settings say. */
import { readResource } from '../../../shared/api/compute-resources';
import { featuresOf, type Tenant, type Tenants } from '../../services/tenants';
import type { Transaction } from '../../store/database';
import { resourcesOf, wireResource } from '../../store/fleet/resources';
import { regroup } from '../../store/groups/membership';
import { raw, sql, type Sql } from '../../store/sql';
import { installProblemOf, orderInstall } from './install';
import { publishedTo } from './kits';
import type { Option } from './options';

const MAX_INSTALLS = 1000;

async function installOnWorkloads(transaction: Transaction, tenant: Tenant): Promise<void> {
  const [org, kits] = [tenant.key, publishedTo(tenant)];
  const criteria = { deployment_type: ['WORKLOAD'], installation_status: ['NOT_INSTALLED'] };
  for (const row of await resourcesOf(transaction, org).rows({ criteria, rows: MAX_INSTALLS })) {
    const resource = readResource(wireResource(row));
    if (!installProblemOf(tenant, resource, kits))
      await orderInstall(transaction, org, resource, kits, 'Automatic install');
  }
}

function cleanUp(name: Option, before: number, now: number): Sql {
  if (name === 'auto-delete')
    return sql`status = 'DELETED' WHERE status = 'DEREGISTERED' AND deregistered_time < ${before}`;
  // A golden image is off for weeks on end, and must keep its sensor.
  const kind = name.startsWith('vdi')
    ? `deployment_type = 'VDI' AND golden_device_id IS NOT NULL`
    : `deployment_type = 'WORKLOAD'`;
  return sql`status = 'DEREGISTERED', quarantined = false, deregistered_time = ${now}
    WHERE status = 'REGISTERED' AND NOT is_online AND last_contact_time < ${before} AND ${raw(kind)}`;
}

export async function followSettings(transaction: Transaction, tenants: Tenants, now: number): Promise<void> {
  const settings = await transaction.all<{ org_key: string; name: Option; value: string }>(
    sql`FROM sensor_options WHERE name LIKE '%auto-%'`,
  );
  for (const { org_key: org, name, value } of settings) {
    if (name === 'auto-install') {
      const tenant = tenants.get(org);
      if (tenant && featuresOf(tenant).includes('WORKLOAD')) await installOnWorkloads(transaction, tenant);
      continue;
    }
    const changed = await transaction.all(
      sql`UPDATE sensors SET ${cleanUp(name, now - Number(value), now)} AND org_key = ${org} RETURNING id`,
    );
    if (changed.length > 0) await regroup(transaction, org);
  }
}
