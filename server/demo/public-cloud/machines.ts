/** Simulates what a sync finds: a few machines in each region of an account. They go into the demo's inventory. */
import type { AccountKey, CloudAccount } from '../../../shared/api/public-cloud';
import type { Core } from '../../core';
import { appendRows } from '../../store/append';
import type { Reader } from '../../store/database';
import { sql } from '../../store/sql';
import { Chance, hexOf } from '../chance';
import { customerFor, type Customer } from '../customers';
import { resourceRow, type Row } from '../sensors/rows';
import { accountsOf, isSame } from './state';

const SYSTEMS = ['Ubuntu 22.04 x64', 'Windows Server 2022 x64'];
const ZONES = { AWS: 'a', AZURE: '-1', GCP: '-b' };
/** Above the ids of the demo's own devices. */
const FIRST_ID = 1e9;

function machinesIn(customer: Customer, account: CloudAccount, region: string): Row[] {
  const { cloud_provider: type, cloud_provider_account_id } = account;
  const hex = hexOf(`machines ${cloud_provider_account_id} ${region}`, 32);
  const chance = new Chance(hex);
  const family = `${chance.pick(['api', 'worker', 'cache', 'queue'])}-${hex.slice(0, 5)}`;
  const place = {
    cloud_provider_account_id,
    region,
    availability_zone: region + ZONES[type],
    virtual_private_cloud_id: `${type === 'AWS' ? 'vpc' : 'network'}-${hex.slice(8, 16)}`,
    subnet_id: `subnet-${hex.slice(16, 24)}`,
  };
  return Array.from({ length: chance.between(2, 4) }, (_, at) => {
    const id = FIRST_ID + parseInt(hex.slice(0, 10), 16) * 10 + at;
    const ip = `10.${chance.between(32, 250)}.0.${10 + at}`;
    const machine = { id, name: `${family}-0${at + 1}`, type, osVersion: chance.pick(SYSTEMS, 2), ip };
    const row = resourceRow(customer, machine, Date.now());
    return {
      ...row,
      ...place,
      details: JSON.stringify({ ...(JSON.parse(String(row.details)) as object), ...place }),
    };
  });
}

const within = (org: string, key: AccountKey): ReturnType<typeof sql> =>
  sql`org_key = ${org} AND deployment_type = ${key.cloud_provider} AND cloud_provider_account_id = ${key.cloud_provider_account_id}`;

export async function countsByRegion(
  reader: Reader,
  org: string,
  key: AccountKey,
): Promise<Map<string, number>> {
  const rows = await reader.all<{ region: string; total: number }>(
    sql`SELECT region, count(*) AS total FROM compute_resources WHERE ${within(org, key)} GROUP BY region`,
  );
  return new Map(rows.map(({ region, total }) => [region, total]));
}

/** Brings the inventory in line with how these accounts now stand, so it is safe to repeat and in any order. */
export function reconcile(core: Core, org: string, keys: AccountKey[]): Promise<void> {
  return core.database.write(async (transaction) => {
    const all = await accountsOf(core, org);
    const found = new Map<unknown, Row>();
    for (const key of keys) {
      const account = all.find((one) => one.is_onboarded && isSame(one, key));
      const counts = await countsByRegion(transaction, org, key);
      for (const region of counts.keys()) {
        if (!account?.regions.includes(region))
          await transaction.run(
            sql`DELETE FROM compute_resources WHERE ${within(org, key)} AND region = ${region}`,
          );
      }
      if (!account || account.error_code) continue;
      for (const region of account.regions.filter((one) => !counts.has(one)))
        for (const row of machinesIn(customerFor(org), account, region)) found.set(row.id, row);
    }
    if (found.size > 0) await appendRows(transaction, 'compute_resources', [...found.values()]);
  });
}
