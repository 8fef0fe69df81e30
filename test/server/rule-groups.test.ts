import { afterAll, beforeAll, expect, test } from 'vitest';
import { createPolicy, deletePolicy } from '../../shared/api/policies';
import * as api from '../../shared/api/rule-groups';
import { createClient } from '../../shared/client/client';
import { copyRuleGroups } from '../../shared/policies/copy-rule-groups';
import { FLEET, POLICIES, ruleFor } from '../support/groups';
import { Merlon } from '../support/merlon';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start()));
afterAll(() => merlon.remove());

async function start(associations) {
  const org = await merlon.tenantWith(FLEET);
  const body = { name: 'Backups', rule_config_category: 'bypass', associations };
  const { id: groupId } = await merlon.call(api.addRuleGroup, { org, body });
  const input = (body, params) => ({ org, body, params: { groupId, policyId: POLICIES.Lab, ...params } });
  const call = (which, body, params) => merlon.call(which, input(body, params));
  async function refusal(which, body, params) {
    const { status, json } = await merlon.request(which, input(body, params));
    return `${status} ${json?.message}`;
  }
  const usage = async () =>
    (await call(api.listPolicyAssociations)).results.map(({ policy_id, enabled_rules_count }) => [
      policy_id,
      enabled_rules_count,
    ]);
  return { org, groupId, call, refusal, usage };
}

test('each policy has its own actions, which last through a restart and end with the association', async () => {
  const { groupId, call, refusal, usage } = await start({ is_global: false, policy_ids: [POLICIES.Servers] });
  const [first, second] = [
    await call(api.addGroupRule, ruleFor('One')),
    await call(api.addGroupRule, ruleFor('Two')),
  ];
  expect(await refusal(api.listRulesInPolicy)).toMatch(/^404 This policy does not have/);
  expect(await refusal(api.importRuleGroups, { rule_group_ids: [groupId, 'gone'] })).toMatch(/^404/);
  expect(await usage()).toEqual([[POLICIES.Servers, 2]]);

  await call(api.importRuleGroups, { rule_group_ids: [groupId] });
  const off = { rule_id: first.id, action: 'DISABLED' };
  const mixed = { reporting_actions: [off, { rule_id: second.id, action: 'ALERT' }] };
  expect(await refusal(api.setReportingActions, mixed)).toMatch(
    /^400 .*EXCLUDE_EVENTS, EXCLUDE_ALL, DISABLED/,
  );
  expect((await call(api.listRuleGroupsOfPolicy)).results).toMatchObject([{ enabled_rules_count: 2 }]);
  await call(api.setReportingActions, { reporting_actions: [off] });
  await merlon.restart();
  expect(await usage()).toEqual([
    [POLICIES.Lab, 1],
    [POLICIES.Servers, 2],
  ]);
  expect((await call(api.listRulesInPolicy)).results.map((rule) => rule.reporting_action)).toEqual([
    'DISABLED',
    'EXCLUDE_EVENTS',
  ]);

  await call(api.removeRuleGroupFromPolicy);
  await call(api.importRuleGroups, { rule_group_ids: [groupId] });
  await call(api.deleteGroupRule, undefined, { ruleId: second.id });
  expect(await usage()).toEqual([
    [POLICIES.Lab, 1],
    [POLICIES.Servers, 1],
  ]);
}, 30_000);

test('a global group is in later policies too, and a deleted policy leaves its groups', async () => {
  const { call, refusal, usage } = await start({ is_global: true });
  const { id } = await call(createPolicy, { name: 'New' });
  expect(await usage()).toContainEqual([id, 0]);
  expect(await refusal(api.removeRuleGroupFromPolicy)).toMatch(/^409 Backups is in every policy/);
  expect(await refusal(api.setPolicyAssociations, { is_global: false, policy_ids: [5] })).toBe(
    '400 There is no policy 5.',
  );
  await call(api.setPolicyAssociations, { is_global: false, policy_ids: [id, POLICIES.Lab] });
  await call(deletePolicy, undefined, { policyId: id });
  expect((await call(api.getRuleGroup)).associations).toEqual({
    is_global: false,
    policy_ids: [POLICIES.Lab],
  });
});

test('groups are searched by their rules, and only in their own tenant', async () => {
  const { call, refusal, groupId } = await start();
  await call(api.addGroupRule, ruleFor('Nightly snapshot'));
  await call(api.addRuleGroup, { name: 'archive', rule_config_category: 'data_collection' });
  const names = async (body) => (await call(api.searchRuleGroups, body)).results.map(({ name }) => name);
  expect(await names({ sort: [{ field: 'name', order: 'ASC' }] })).toEqual(['archive', 'Backups']);
  expect(await names({ query: 'snapshot' })).toEqual(['Backups']);
  expect(await names({ query: 'rules_count:0 AND modified_at:[NOW-1DAY TO *] AND is_global:false' })).toEqual(
    ['archive'],
  );
  expect(await names({ criteria: { rule_config_category: ['data_collection'] } })).toEqual(['archive']);
  expect(await refusal(api.addRuleGroup, { name: 'BACKUPS', rule_config_category: 'bypass' })).toMatch(
    /^409 .*Backups/,
  );
  expect(await refusal(api.updateRuleGroup, { name: 'B', rule_config_category: 'data_collection' })).toMatch(
    /^400 .*category/,
  );
  expect(await (await start()).refusal(api.deleteRuleGroup, undefined, { groupId })).toMatch(/^404/);
});

test('a rule that would match everything, or nothing, is refused with its reason', async () => {
  const { call, refusal } = await start();
  const on = (type, name, ...values) => ({ type, attributes: [{ name, values }] });
  const cases = [
    [ruleFor('A', '**\\*'), 'more than wildcards'],
    [ruleFor('A', ' '), 'more than wildcards'],
    [{ ...ruleFor('A'), criteria: [on('operation', 'operation_type', 'ALL')] }, 'at least one condition'],
    [{ ...ruleFor('A'), criteria: [on('parent_process', 'process_sha256', 'abc')] }, '64 hexadecimal'],
    [{ ...ruleFor('A'), criteria: [on('parent_process', 'colour', 'red')] }, 'must be one of process_name'],
    [
      {
        ...ruleFor('A'),
        os: 'LINUX',
        criteria: [...ruleFor('A').criteria, on('operation', 'operation_type', 'REGMOD')],
      },
      'registry',
    ],
  ];
  for (const [rule, reason] of cases)
    expect(await refusal(api.addGroupRule, rule)).toMatch(new RegExp(`^400 .*${reason}`));
  const added = await Promise.all(
    Array.from({ length: 101 }, (_, at) => refusal(api.addGroupRule, ruleFor(`Rule ${at}`))),
  );
  expect(added.filter((outcome) => !outcome.startsWith('200'))).toEqual([
    '409 A rule group can have at most 100 rules.',
  ]);
  expect((await call(api.listGroupRules)).results).toHaveLength(100);
}, 30_000);

test.each([true, false])(
  'a duplicate gets its source’s groups and actions (global: %s)',
  async (is_global) => {
    const { org, call } = await start({ is_global, policy_ids: [POLICIES.Lab] });
    const { id: rule_id } = await call(api.addGroupRule, ruleFor('One'));
    await call(api.addGroupRule, ruleFor('Two'));
    await call(api.setReportingActions, { reporting_actions: [{ rule_id, action: 'DISABLED' }] });
    const { id: policyId } = await merlon.call(createPolicy, { org, body: { name: 'Copy' } });
    await copyRuleGroups(
      createClient({ baseUrl: merlon.url, apiKey: merlon.apiToken, org }),
      POLICIES.Lab,
      policyId,
    );
    expect((await call(api.listRulesInPolicy, undefined, { policyId })).results).toMatchObject([
      { reporting_action: 'DISABLED' },
      { reporting_action: 'EXCLUDE_EVENTS' },
    ]);
  },
);
