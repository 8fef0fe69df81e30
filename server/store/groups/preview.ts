/** Which devices a change would move to another policy. It only reads, so it neither waits for a write nor holds one up. */
import type { GroupChange, Move, Rank } from '../../../shared/api/policy-assignment';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import type { Reader } from '../database';
import { inventoryAt } from '../fleet/devices';
import { isOneOf, raw, sql, textList, type Sql } from '../sql';
import type { StoredGroup } from './asset-groups';
import { chosenBy, DEVICES, isDeviceAmong } from './membership';

type Policy = { id: number; name: string };

/** All that decides a device's policy, as it is or as it would be. */
export interface Situation {
  /** The winner first. */
  ranking: Policy[];
  groups: Pick<StoredGroup, 'id' | 'policy_id'>[];
  /** Rows of `group_id` and `device_id`. */
  members: Sql;
  /** A device's policy that was chosen by hand. */
  override: Sql;
}

const NEW_GROUP = 'new';

function membersBut(org: string, leaving = raw('false')): Sql {
  return sql`SELECT group_id, device_id FROM asset_group_members WHERE org_key = ${org} AND NOT (${leaving})`;
}

export function situationOf(org: string, ranking: Policy[], groups: StoredGroup[]): Situation {
  return { ranking, groups, members: membersBut(org), override: raw('override_policy_id') };
}

export function afterChange(org: string, now: Situation, change: GroupChange): Situation {
  const named = 'asset_group_ids' in change ? change.asset_group_ids : [NEW_GROUP];
  const inNamed = isOneOf(raw('group_id'), named);
  switch (change.action) {
    case 'ASSET_GROUPS_CREATE':
    case 'ASSET_GROUPS_UPDATE': {
      const { policy_id, asset_group_query: query } = change;
      const groups = [...now.groups, { id: NEW_GROUP, policy_id: null }].map((group) =>
        named.includes(group.id) && policy_id !== undefined ? { ...group, policy_id } : group,
      );
      if (query === undefined) return { ...now, groups };
      const chosen = chosenBy(
        org,
        named.map((id) => ({ id, query: query?.trim() ?? null })),
      );
      return {
        ...now,
        groups,
        members: sql`${membersBut(org, sql`${inNamed} AND NOT is_manual`)} UNION ALL ${chosen}`,
      };
    }
    case 'ASSET_GROUPS_DELETE':
      return { ...now, members: membersBut(org, inNamed) };
    case 'ADD_MEMBERS': {
      const added = sql`SELECT unnest(${textList(named)}), id FROM ${DEVICES}
        WHERE org_key = ${org} AND ${isDeviceAmong('id', change.asset_ids)}`;
      return { ...now, members: sql`${now.members} UNION ALL ${added}` };
    }
    case 'REMOVE_MEMBERS': {
      const leaving = sql`${inNamed} AND is_manual AND ${isDeviceAmong('device_id', change.asset_ids)}`;
      return { ...now, members: membersBut(org, leaving) };
    }
    case 'ADD_POLICY_OVERRIDE':
    case 'REMOVE_POLICY_OVERRIDE': {
      const chosen = 'policy_id' in change ? change.policy_id : null;
      return {
        ...now,
        override: sql`if(${isDeviceAmong('id', change.asset_ids)}, ${chosen}::BIGINT, ${now.override})`,
      };
    }
  }
}

interface Movers {
  before: number | null;
  after: number | null;
  own_name: string | null;
  ids: number[];
  /** The place of each among all of the tenant's devices. */
  places: number[];
}

/** Neighbours become one range, which keeps the query short. */
function queryFor({ ids, places }: Movers): string {
  const runs: [first: number, last: number][] = [];
  for (const [index, id] of ids.entries()) {
    const run = runs.at(-1);
    if (run && places[index - 1] === (places[index] ?? 0) - 1) run[1] = id;
    else runs.push([id, id]);
  }
  return `id:(${runs.map(([first, last]) => (first === last ? first : `[${first} TO ${last}]`)).join(' OR ')})`;
}

function rankIn(ranking: Policy[], id: number | null, ownName?: string | null): Rank | null {
  if (id === null) return null;
  const index = ranking.findIndex((policy) => policy.id === id);
  // A policy that only a device's records name is off the list while a group hides it.
  return index < 0
    ? { id, position: ranking.length + 1, name: ownName ?? undefined }
    : { id, position: index + 1 };
}

export async function movesBetween(
  reader: Reader,
  org: string,
  now: Situation,
  next: Situation,
): Promise<Move[]> {
  const givers = next.groups.flatMap(({ id, policy_id }) =>
    policy_id === null
      ? []
      : { group_id: id, given: policy_id, place: rankIn(next.ranking, policy_id)?.position },
  );
  const rows = await reader.all<Movers>(
    sql`SELECT before, after, any_value(own_policy_name) AS own_name, list(id ORDER BY id) AS ids,
        list(place ORDER BY id) AS places
      FROM (
        SELECT id, own_policy_name, row_number() OVER (ORDER BY id) AS place, policy_id AS before,
          coalesce(${next.override}, winner, own_policy_id) AS after
        FROM ${raw(inventoryAt(Date.now()))} LEFT JOIN (
          SELECT device_id AS id, arg_min(given, place) AS winner FROM (${next.members}) JOIN (
            SELECT unnest(
              from_json(${JSON.stringify(givers)}, '[{"group_id": "VARCHAR", "given": "BIGINT", "place": "BIGINT"}]'),
              recursive := true
            )
          ) USING (group_id) GROUP BY device_id
        ) USING (id) WHERE org_key = ${org}
      ) WHERE before IS DISTINCT FROM after GROUP BY before, after ORDER BY count(*) DESC, before, after`,
  );
  return rows.map((movers) => ({
    current_policy: rankIn(now.ranking, movers.before),
    new_policy: rankIn(next.ranking, movers.after, movers.own_name),
    asset_count: movers.ids.length,
    asset_query: queryFor(movers),
    assets_search_definition: { criteria: { id: movers.ids.slice(0, MAX_SEARCH_DEPTH) } },
  }));
}
