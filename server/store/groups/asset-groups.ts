/** The asset groups of tenants whose data Merlon holds. */
import type { AssetGroup } from '../../../shared/api/asset-groups';
import { ASSET_GROUP_FIELDS } from '../../../shared/query/group-fields';
import { isoTime } from '../../../shared/time/relative';
import { Collection } from '../collection';
import type { Reader, Transaction } from '../database';
import { sql } from '../sql';

export interface StoredGroup {
  id: string;
  name: string;
  description: string;
  query: string | null;
  policy_id: number | null;
  create_time: number;
  update_time: number;
}

export type GroupRow = StoredGroup & { org_key: string; policy_name: string | null; member_count: number };

const ROWS = `(SELECT *, false AS discovered, coalesce(counted, 0) AS member_count FROM asset_groups
  LEFT JOIN (SELECT org_key, id AS policy_id, name AS policy_name FROM policies) USING (org_key, policy_id)
  LEFT JOIN (
    SELECT org_key, group_id AS id, count(DISTINCT device_id) AS counted FROM asset_group_members GROUP BY ALL
  ) USING (org_key, id))`;

export function assetGroupsOf(reader: Reader, org: string): Collection<GroupRow> {
  return new Collection(
    reader,
    {
      source: ROWS,
      columns: '* EXCLUDE (counted)',
      key: 'id',
      firstRow: 0,
      fields: ASSET_GROUP_FIELDS,
      placeOf: (field) => ({ expressions: [field === 'group_id' ? 'id' : field] }),
      sortsBy: { name: 'lower(name)', policy_name: 'lower(policy_name)' },
      freeText: { expressions: ['name', 'description', 'policy_name', 'query'] },
      timeField: 'create_time',
    },
    org,
  );
}

export function storedGroupsOf(reader: Reader, org: string): Promise<StoredGroup[]> {
  return reader.all(sql`SELECT * EXCLUDE (org_key) FROM asset_groups WHERE org_key = ${org} ORDER BY name`);
}

/** It takes effect with `regroup`. */
export async function putGroup(transaction: Transaction, org: string, group: StoredGroup): Promise<void> {
  const { id, name, description, query, policy_id, create_time, update_time } = group;
  await transaction.run(
    sql`INSERT OR REPLACE INTO asset_groups
      VALUES (${org}, ${id}, ${name}, ${description}, ${query}, ${policy_id}, ${create_time}, ${update_time})`,
  );
}

/** Members are worked out in the transaction that changes a group, so none is ever `UPDATING`. */
export function wireGroup({ create_time, update_time, ...row }: GroupRow): AssetGroup {
  const times = { create_time: isoTime(create_time), update_time: isoTime(update_time) };
  return { ...row, ...times, status: 'OK', member_type: 'DEVICE' };
}
