import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { countFirewallHits, getConfigOfRule } from '../../shared/api/alert-rules';
import { searchAlerts } from '../../shared/api/alerts';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/policies';
import { listTenants } from '../../shared/api/tenants';
import { problemWithPolicy } from '../../shared/policies/checks';
import { groupsOf } from '../../shared/policies/firewall';
import { within } from '../support/access';
import { DEMO_ORG, Merlon } from '../support/merlon';
import {
  configOf,
  CREDENTIAL_THEFT,
  FIREWALL_ID,
  firewallConfig,
  firewallRule,
  GOVERNED,
  LAPTOPS,
  pathRule,
  policiesIn,
  RDP_GUID,
  SERVERS,
} from '../support/policies';

let merlon, tenant, policies;
const tenantOf = async (org) =>
  within(
    merlon,
    (await merlon.call(listTenants)).results.find(({ org_key }) => org_key === org),
  );
const listed = async (of = tenant) =>
  (await of.call(api.listPolicies)).policies.toSorted((a, b) => a.position - b.position);
const of = (policyId, more) => ({ params: { policyId, ...more } });

beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

describe('a local tenant', () => {
  beforeEach(async () => {
    tenant = await tenantOf(await merlon.tenantWith(GOVERNED));
    policies = policiesIn(merlon, tenant.org);
  });

  test('imported policies are listed, and changes to them outlast a restart', async () => {
    expect(await listed()).toMatchObject([
      { name: 'Laptops', num_devices: 1, position: 1 },
      { name: 'Retired', num_devices: 0, position: 2 },
      { name: 'Servers', num_devices: 1, position: 3 },
    ]);
    const added = await policies.add('A new one', { future: { kept: true }, rules: [pathRule('a.exe')] });
    await policies.change(LAPTOPS, { name: 'Portables' });
    await tenant.call(api.deletePolicy, of(13));
    await merlon.restart();
    expect((await listed()).map(({ name, position }) => `${position} ${name}`)).toEqual([
      '1 Portables',
      '2 Servers',
      '3 A new one',
    ]);
    expect(await policies.read(added.id)).toMatchObject({ future: { kept: true }, rules: [{ id: 1 }] });
    expect(
      (await tenant.call(searchDevices, { body: { criteria: { policy_id: [LAPTOPS] } } })).results,
    ).toMatchObject([{ policy_name: 'Portables' }]);
  });

  test('a taken name, a policy in use and a save over a newer one are refused', async () => {
    expect(await tenant.outcome(api.createPolicy, { body: { name: ' laptops' } })).toBe(
      '409 POLICY_NAME_CONFLICT',
    );
    expect(await tenant.outcome(api.deletePolicy, of(LAPTOPS))).toBe('409 POLICY_IN_USE');
    const old = await policies.change(LAPTOPS, { description: 'First' });
    await policies.change(LAPTOPS, { description: 'Second' });
    expect(await tenant.outcome(api.updatePolicy, { ...of(LAPTOPS), body: old })).toBe('409 POLICY_CHANGED');
    expect((await policies.read(LAPTOPS)).description).toBe('Second');
  });

  test('a bad value is refused by its name, and nothing is stored', async () => {
    const theft = (members) => ({
      rule_configs: [{ id: CREDENTIAL_THEFT, category: 'core_prevention', ...members }],
    });
    const everything = {
      criteria: [{ type: 'initiator_process', attributes: [{ name: 'process_name', values: ['**\\*'] }] }],
    };
    for (const [members, field] of [
      [{ name: ' ' }, 'name'],
      [{ priority_level: 'URGENT' }, 'priority_level'],
      [{ rules: [pathRule('')] }, 'rules.0.value'],
      [{ rules: [pathRule('a.exe', 'DENY', 'BYPASS_ALL')] }, 'rules.0.action'],
      [{ rules: [pathRule('a.exe'), pathRule('A.EXE', 'ALLOW')] }, 'rules.1'],
      [{ sensor_settings: [{ name: 'SHOW_UI', value: 'maybe' }] }, 'sensor_settings.SHOW_UI'],
      [
        { av_settings: { on_demand_scan: { schedule: { start_hour: 24 } } } },
        'av_settings.on_demand_scan.schedule.start_hour',
      ],
      [
        { av_settings: { update_servers: { servers_override: ['ftp://a.example'] } } },
        'av_settings.update_servers',
      ],
      [theft({ parameters: { WindowsAssignmentMode: 'OFF' } }), 'parameters.WindowsAssignmentMode'],
      [theft({ exclusions: { windows: [everything] } }), 'rule_configs.0.exclusions.windows.0'],
      [
        {
          rule_configs: [
            firewallConfig([{ name: 'G', rules: [firewallRule('R', { local_port_ranges: '70000' })] }]),
          ],
        },
        'rule_configs.0.parameters.rule_groups.0.rules.0.local_port_ranges',
      ],
    ]) {
      const { status, json } = await tenant.send(api.createPolicy, { body: { name: 'Bad', ...members } });
      expect([status, json.field]).toEqual([400, field]);
    }
    expect(await listed()).toHaveLength(3);
  });

  test('rule changes: a dry run and a conflict store nothing, and a stale choice is a conflict again', async () => {
    await policies.change(SERVERS, { rules: [pathRule('a.exe', 'ALLOW')] });
    const send = (changes, query) =>
      tenant.call(api.changeRules, { query, body: { changes, target_policy_ids: [LAPTOPS, SERVERS] } });
    const actions = () =>
      Promise.all(
        [LAPTOPS, SERVERS].map(async (id) =>
          (await policies.read(id)).rules.map(({ action }) => action).join(),
        ),
      );
    const new_rule = pathRule('A.exe');

    expect(await send([{ new_rule: pathRule('b.exe') }], { dry_run: 'true' })).toMatchObject({
      success: true,
      num_applied: 2,
    });
    expect(await send([{ new_rule }])).toMatchObject({
      success: false,
      num_conflicts: 1,
      changes: [{}, { state: 'CONFLICT', old_rule: { action: 'ALLOW' } }],
    });
    expect(
      (await send([{ new_rule, old_rule: pathRule('a.exe', 'IGNORE'), resolution: 'TAKE_NEW' }])).success,
    ).toBe(false);
    expect(await actions()).toEqual(['', 'ALLOW']);
    await send([{ new_rule, resolution: 'TAKE_OLD' }]);
    expect(await actions()).toEqual(['DENY', 'ALLOW']);
    await send([{ new_rule, old_rule: pathRule('a.exe', 'ALLOW'), resolution: 'TAKE_NEW' }]);
    expect(await actions()).toEqual(['DENY', 'DENY']);
    await send([{ old_rule: new_rule, policy_id: SERVERS }]);
    expect(await actions()).toEqual(['DENY', '']);
  });

  test('a copied firewall group replaces its namesake in place, with ids of its own', async () => {
    await policies.change(SERVERS, {
      rule_configs: [firewallConfig([{ name: 'desktop' }, { name: 'Other' }])],
    });
    const rule_groups = [
      { name: 'New' },
      { name: 'Desktop', rules: [firewallRule('RDP', { rule_access_check_guid: RDP_GUID })] },
    ];
    const answer = await tenant.call(api.copyFirewallGroups, {
      body: { target_policy_ids: [SERVERS, 99], parameters: { rule_groups } },
    });
    expect(answer).toMatchObject({ num_applied: 1, failed_policy_ids: [99] });
    const groups = groupsOf(await policies.read(SERVERS));
    expect(groups.map(({ name }) => name)).toEqual(['Desktop', 'Other', 'New']);
    expect(groups[0].rules[0].rule_access_check_guid).not.toBe(RDP_GUID);
  });

  test('no call changes the firewall without its own permission', async () => {
    const config = firewallConfig([{ name: 'G' }]);
    const { as } = await tenant.person(
      await tenant.role(['READ', 'CREATE', 'UPDATE'].map((verb) => `org.policies:${verb}`)),
    );
    const policy = await policies.read(LAPTOPS);
    for (const [call, input] of [
      [api.createPolicy, { body: { name: 'X', rule_configs: [config] } }],
      [api.createPolicy, { body: { name: 'X', rule_configs: [{ ...config, category: 'bypass' }] } }],
      [api.updatePolicy, { ...of(LAPTOPS), body: { ...policy, rule_configs: [config] } }],
      [
        api.updatePolicy,
        {
          ...of(LAPTOPS),
          body: { ...policy, rule_configs: [{ ...config, category: 'bypass' }, ...policy.rule_configs] },
        },
      ],
      [
        api.updatePolicy,
        { ...of(LAPTOPS), body: { ...policy, rule_configs: [...policy.rule_configs, config] } },
      ],
      [api.updateRuleConfigs, { ...of(LAPTOPS, { category: 'host_based_firewall' }), body: [config] }],
      [api.updateRuleConfigs, { ...of(LAPTOPS, { category: 'bypass' }), body: [config] }],
      [api.copyFirewallGroups, { body: { target_policy_ids: [LAPTOPS], parameters: config.parameters } }],
    ])
      expect(await tenant.outcome(call, { ...input, as }), JSON.stringify(input).slice(0, 200)).toBe(
        '403 MISSING_PERMISSION',
      );
    await tenant.call(api.updatePolicy, { ...of(LAPTOPS), body: { ...policy, description: 'Allowed' }, as });
    expect(configOf(await policies.read(LAPTOPS), FIREWALL_ID).parameters.rule_groups).toEqual([]);
  });

  test('a setting for all reaches every policy, and a bad one reaches none', async () => {
    const shared = async () =>
      (await tenant.call(api.listSensorSettings)).results.find(({ name }) => name === 'SHOW_UI');
    await policies.change(LAPTOPS, { sensor_settings: [{ name: 'SHOW_UI', value: 'false' }] });
    expect(await tenant.outcome(api.setSensorSetting, { body: { name: 'SHOW_UI', value: 'loud' } })).toBe(
      '400 INVALID_VALUE',
    );
    expect(await shared()).toBeUndefined();
    await tenant.call(api.setSensorSetting, { body: { name: 'SHOW_UI', value: 'false' } });
    expect(await shared()).toEqual({ name: 'SHOW_UI', value: 'false' });
  });

  test('hits are counted for the devices asked about, or for all', async () => {
    const hits = async (device_ids) =>
      (await tenant.call(countFirewallHits, { body: { rule_ids: [RDP_GUID], device_ids } })).results[0].hits;
    expect([await hits([1]), await hits(undefined), await hits([9])]).toEqual([2, 3, 0]);
  });
});

describe('the demo', () => {
  test.each(['DEMOMSSP', DEMO_ORG, 'DEMOSOFT', 'DEMOSHOP'])(
    'every policy of %s is stored and valid',
    async (org) => {
      const all = await listed(await tenantOf(org));
      for (const { id } of all) {
        const policy = await policiesIn(merlon, org).read(id);
        expect([policy.is_imported, problemWithPolicy(policy)], policy.name).toEqual([undefined, undefined]);
      }
      expect(all.at(-1)).toMatchObject({ name: 'Standard', is_system: true });
    },
  );

  test('a built-in policy keeps its name and cannot be deleted', async () => {
    const demo = await tenantOf(DEMO_ORG);
    const { id } = (await listed(demo)).find(({ name }) => name === 'Monitored');
    expect(await demo.outcome(api.deletePolicy, of(id))).toBe('409 SYSTEM_POLICY');
    expect(await demo.outcome(api.updatePolicy, { ...of(id), body: { name: 'Other' } })).toBe(
      '400 INVALID_VALUE',
    );
  });

  test.each(['type:HOST_BASED_FIREWALL', 'rule_config_id:*'])(
    'alerts of %s lead to their rules',
    async (query) => {
      const demo = await tenantOf(DEMO_ORG);
      const { results } = await demo.call(searchAlerts, { body: { query, rows: 1000 } });
      const leads = new Set(results.map(({ device_policy_id, rule_id }) => `${device_policy_id} ${rule_id}`));
      expect(leads.size).toBeGreaterThan(2);
      for (const [policyId, ruleId] of [...leads].map((lead) => lead.split(' ')))
        expect((await demo.send(getConfigOfRule, of(policyId, { ruleId }))).status).toBe(200);
    },
  );
});
