/** Random changes, each previewed and then saved. A model in plain JavaScript says what the inventory must show. */
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as groups from '../../shared/api/asset-groups';
import { searchDevices } from '../../shared/api/devices';
import { listPolicies } from '../../shared/api/policies';
import { previewGroupChange, previewRanking, rankPolicies } from '../../shared/api/policy-assignment';
import { device, FLEET, POLICIES } from '../support/groups';
import { Merlon } from '../support/merlon';

const STEPS = 70;
const SEED = Number(process.env.MERLON_SEED ?? 8);

let merlon;
beforeAll(async () => void (merlon = await Merlon.start()));
afterAll(() => merlon.remove());

const DEVICES = Array.from({ length: 30 }, (_, at) => ({
  id: 100 + at * 3,
  name: `${['FIN', 'HR', 'LAB'][at % 3]}-${['LT', 'WS'][at % 2]}-${at}`,
  os: ['WINDOWS', 'WINDOWS', 'MAC', 'LINUX', 'MAC'][at % 5],
  // One in seven has no policy at all.
  own: [...Object.keys(POLICIES), 'Standard', 'Standard', null][at % 7],
}));

const CRITERIA = new Map([
  [null, () => false],
  ['name.starts_with: "FIN"', ({ name }) => name.startsWith('FIN')],
  ['name.contains: "-LT-"', ({ name }) => name.includes('-LT-')],
  ['NOT os.equals: "WINDOWS"', ({ os }) => os !== 'WINDOWS'],
  [
    '(os.equals: "MAC" AND name.contains: "1") OR (name.starts_with: "HR")',
    ({ name, os }) => (os === 'MAC' && name.includes('1')) || name.startsWith('HR'),
  ],
]);

const policyIds = Object.values(POLICIES);
const step = fc.record({
  kind: fc.constantFrom(
    'rank',
    'rank',
    'rank',
    'create',
    'create',
    'policy',
    'criteria',
    'both',
    'delete',
    'add',
    'add',
    'remove',
  ),
  pick: fc.nat(),
  policy_id: fc.constantFrom(...policyIds, null),
  query: fc.constantFrom(...CRITERIA.keys()),
  asset_ids: fc.subarray(
    DEVICES.map(({ id }) => id),
    { minLength: 1 },
  ),
  ranked: fc.shuffledSubarray(policyIds, { minLength: 1 }),
  positions: fc.shuffledSubarray([1, 2, 3, 4], { minLength: 4 }),
});

class Tenant {
  ranking = policyIds;
  groups = [];
  made = 0;

  constructor(public org) {}

  call(call, body, group) {
    return merlon.call(call, { org: this.org, body, params: group && { groupId: group.id } });
  }

  async inventory(filter) {
    const { results } = await this.call(searchDevices, { ...filter, rows: 100 });
    return new Map(results.map(({ id, policy_id }) => [id, policy_id]));
  }

  expected() {
    const entries = DEVICES.map((one) => {
      const given = this.groups.filter(
        ({ query, manual }) => manual.includes(one.id) || CRITERIA.get(query)(one),
      );
      const winner = this.ranking.find((id) => given.some(({ policy_id }) => policy_id === id));
      return [one.id, winner ?? POLICIES[one.own] ?? null];
    });
    return new Map(entries);
  }

  /** Gives the preview's call and body, and the save, which also changes the model. */
  plan({ kind, pick, policy_id, query, asset_ids, ranked, positions }) {
    if (kind === 'rank') {
      const policies = ranked.map((id, at) => ({ id, position: positions[at] }));
      const rest = this.ranking.filter((id) => !ranked.includes(id));
      this.ranking = this.ranking.map(
        (_, at) => policies.find(({ position }) => position === at + 1)?.id ?? rest.shift(),
      );
      return [previewRanking, { policies }, () => this.call(rankPolicies, { policies })];
    }
    const group = this.groups[pick % this.groups.length];
    if (kind === 'create' || !group) {
      const save = async () => {
        const { id, name } = await this.call(groups.addAssetGroup, {
          name: `Group ${++this.made}`,
          policy_id,
          query,
        });
        this.groups.push({ id, name, policy_id, query, manual: [] });
      };
      return [
        previewGroupChange,
        { action: 'ASSET_GROUPS_CREATE', policy_id, asset_group_query: query },
        save,
      ];
    }
    const asset_group_ids = [group.id];
    if (kind === 'delete') {
      this.groups = this.groups.filter((other) => other !== group);
      const save = () => this.call(groups.deleteAssetGroup, undefined, group);
      return [previewGroupChange, { action: 'ASSET_GROUPS_DELETE', asset_group_ids }, save];
    }
    if (kind === 'add' || kind === 'remove') {
      const isAdding = kind === 'add';
      group.manual = isAdding
        ? [...group.manual, ...asset_ids]
        : group.manual.filter((id) => !asset_ids.includes(id));
      const body = { action: isAdding ? 'CREATE' : 'REMOVE', external_member_ids: asset_ids };
      const action = isAdding ? 'ADD_MEMBERS' : 'REMOVE_MEMBERS';
      return [
        previewGroupChange,
        { action, asset_group_ids, asset_ids },
        () => this.call(groups.changeGroupMembers, body, group),
      ];
    }
    const change = { action: 'ASSET_GROUPS_UPDATE', asset_group_ids };
    if (kind !== 'criteria') group.policy_id = change.policy_id = policy_id;
    if (kind !== 'policy') group.query = change.asset_group_query = query;
    return [previewGroupChange, change, () => this.call(groups.updateAssetGroup, group, group)];
  }
}

test('a preview names exactly the devices that the save moves, for ranks and groups alike', async () => {
  const records = DEVICES.map(({ id, name, os, own }) => device(id, name, os, own));
  const tenant = new Tenant(await merlon.tenantWith(records));
  // Another tenant's groups, with the same ids, must play no part.
  await new Tenant(await merlon.tenantWith(records)).call(groups.addAssetGroup, {
    name: 'All',
    query: 'name:*',
    policy_id: 11,
  });
  const moving = new Set();
  let before = await tenant.inventory();
  for (const [index, given] of fc.sample(step, { seed: SEED, numRuns: STEPS }).entries()) {
    const [call, body, save] = tenant.plan(given);
    const said = `seed ${SEED}, step ${index}: ${JSON.stringify(body)}`;
    const { preview } = await tenant.call(call, body);
    const foretold = new Map(before);
    for (const {
      current_policy,
      new_policy,
      asset_count,
      asset_query,
      assets_search_definition,
    } of preview) {
      const found = await tenant.inventory({ query: asset_query });
      expect([...found.values()], said).toEqual(Array(asset_count).fill(current_policy?.id ?? null));
      expect(assets_search_definition.criteria.id.toSorted(), said).toEqual([...found.keys()].toSorted());
      expect(new_policy?.id, said).not.toBe(current_policy?.id);
      if (new_policy) expect(new_policy.position, said).toBe(tenant.ranking.indexOf(new_policy.id) + 1);
      for (const id of found.keys()) foretold.set(id, new_policy?.id ?? null);
      moving.add(body.action ?? 'RANK');
    }
    await save();
    before = await tenant.inventory();
    expect(before, said).toEqual(foretold);
    expect(before, said).toEqual(tenant.expected());
  }
  const { policies } = await tenant.call(listPolicies);
  expect(policies.toSorted((a, b) => a.position - b.position).map(({ id }) => id)).toEqual(tenant.ranking);
  if (!process.env.MERLON_SEED) expect([...moving], 'each kind of change moved a device').toHaveLength(6);
}, 120_000);

test.each([
  [[{ id: 99, position: 1 }], 'no policy 99'],
  [[{ id: 11, position: 5 }], 'from 1 to 4'],
  [[11, 12].map((id) => ({ id, position: 1 })), 'only once'],
])('the ranks %j are refused by the preview and by the save', async (policies, reason) => {
  const org = await merlon.tenantWith(FLEET);
  for (const call of [previewRanking, rankPolicies]) {
    const { status, json } = await merlon.request(call, { org, body: { policies } });
    expect([status, json.message]).toEqual([400, expect.stringContaining(reason)]);
  }
});
