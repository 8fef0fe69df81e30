/** The demo's asset groups, sensor groups and rule groups. They agree with the policies that its devices have. */
import { writeCriteria, type Match, type Rule, type RuleSet } from '../../shared/groups/criteria';
import { DAY } from '../../shared/time/relative';
import type { Core } from '../core';
import type { Transaction } from '../store/database';
import { putGroup } from '../store/groups/asset-groups';
import { regroup, setManualMembers } from '../store/groups/membership';
import { putSensorGroup } from '../store/groups/sensor-groups';
import { policiesOf } from '../store/policies/policies';
import { Records } from '../store/records';
import { isOneOf, raw, sql } from '../store/sql';
import { uuidOf } from './chance';
import { DEMO_TENANTS, FABRIKAM, MSSP, NORTHWIND, TAILSPIN, type Customer } from './customers';
import { fleetOf } from './fleet';
import { addDemoRuleGroups } from './rule-groups';

interface Plan {
  name: string;
  description: string;
  policy?: string;
  criteria?: RuleSet;
  byHand?: string[];
}

const rule = (attribute: string, matcher: string, value: string): Rule => ({ attribute, matcher, value });
const set = (match: Match, ...rules: Rule[]): RuleSet => ({ match, rules });
const named = (...prefixes: string[]): RuleSet =>
  set('any', ...prefixes.map((prefix) => rule('name', 'starts_with', prefix)));

const LAPTOPS = set('all', rule('name', 'contains', '-LT-'), rule('os', 'equals', 'WINDOWS'));

const PLANS = new Map<Customer, Plan[]>([
  [
    MSSP,
    [
      {
        name: 'Analysts',
        description: 'The operations centre.',
        policy: 'Analyst laptops',
        criteria: named('SOC-LT-'),
      },
      {
        name: 'Jump hosts',
        description: 'They reach customers’ networks.',
        policy: 'Jump hosts',
        criteria: named('JUMP-'),
      },
    ],
  ],
  [
    NORTHWIND,
    [
      { name: 'Laptops', description: 'Every Windows laptop.', policy: 'Standard', criteria: LAPTOPS },
      {
        name: 'Finance',
        description: 'Accounts and payroll.',
        policy: 'Finance laptops',
        criteria: named('FIN-'),
      },
      {
        name: 'Clinical',
        description: 'Wards and imaging.',
        policy: 'Clinical workstations',
        criteria: named('WARD-WS-', 'XRAY-PC-'),
      },
      {
        name: 'Windows servers',
        description: 'On site and in the cloud.',
        policy: 'Servers',
        criteria: set('all', rule('os_version', 'contains', 'Windows Server')),
      },
      {
        name: 'Directory',
        description: 'Added by hand, so that a name alone lets nothing in.',
        policy: 'Domain controllers',
        byHand: ['DC-01', 'DC-02'],
      },
      {
        name: 'Linux hosts',
        description: 'Web and analytics.',
        policy: 'Linux servers',
        criteria: set('all', rule('os', 'equals', 'LINUX')),
      },
      {
        name: 'Virtual desktops',
        description: 'Images and their clones.',
        policy: 'Virtual desktops',
        criteria: set('all', rule('deployment_type', 'equals', 'VDI')),
      },
      {
        name: 'Due for replacement',
        description: 'Windows versions that are out of support.',
        criteria: set(
          'any',
          rule('os_version', 'starts_with', 'Windows 7'),
          rule('os_version', 'starts_with', 'Windows 10'),
        ),
      },
      {
        name: 'Update pilot',
        description: 'They get new sensors a week early.',
        byHand: ['ENG-WS-001', 'ENG-WS-002', 'OPS-LT-003', 'FIN-LT-004', 'FS-08'],
      },
    ],
  ],
  [
    FABRIKAM,
    [
      {
        name: 'Macs',
        description: 'Developers’ machines.',
        policy: 'Developers',
        criteria: set('all', rule('os', 'equals', 'MAC')),
      },
      {
        name: 'Build',
        description: 'Runners and artifact stores.',
        policy: 'Build farm',
        criteria: named('build-', 'artifacts-'),
      },
      {
        name: 'Production clusters',
        description: 'Container hosts.',
        policy: 'Cluster nodes',
        criteria: named('node-'),
      },
      {
        name: 'In the cloud',
        description: 'For reports.',
        criteria: set(
          'any',
          ...['AWS', 'AZURE', 'GCP'].map((type) => rule('deployment_type', 'equals', type)),
        ),
      },
    ],
  ],
]);

/** The shops have not upgraded yet. */
const SENSOR_GROUPS: [name: string, policy: string, criteria: RuleSet][] = [
  [
    'Checkouts',
    'Locked-down tills',
    set('any', rule('name', 'contains', 'TILL-'), rule('name', 'starts_with', 'KIOSK-')),
  ],
  ['Stock servers', 'Servers', named('STOCK-')],
  ['Head office', 'Standard', named('OFFICE-')],
];

/** The imaging machines cannot run the wards' policy, so someone chose theirs by hand. */
const OVERRIDDEN = ['XRAY-PC-01', 'XRAY-PC-02', 'XRAY-PC-03'];

async function addGroups(transaction: Transaction, customer: Customer, now: number): Promise<void> {
  const org = customer.key;
  const ids = new Map((await policiesOf(transaction, org)).map(({ policy }) => [policy.name, policy.id]));
  const fleet = fleetOf(customer);
  for (const [index, { name, description, policy = '', criteria, byHand }] of (
    PLANS.get(customer) ?? []
  ).entries()) {
    const id = uuidOf(`asset group ${org} ${name}`);
    const query = criteria ? writeCriteria({ match: 'all', sets: [criteria] }) : null;
    const times = {
      create_time: now - (200 - index * 9) * DAY,
      update_time: now - (33 + ((index * 17) % 60)) * DAY,
    };
    await putGroup(transaction, org, {
      id,
      name,
      description,
      query,
      policy_id: ids.get(policy) ?? null,
      ...times,
    });
    const members = fleet.filter((device) => byHand?.includes(device.name)).map((device) => device.id);
    if (members.length > 0) await setManualMembers(transaction, org, id, members, true);
  }
  for (const [index, [name, policy, criteria]] of (customer === TAILSPIN ? SENSOR_GROUPS : []).entries()) {
    const policy_id = ids.get(policy);
    if (policy_id)
      await putSensorGroup(transaction, org, {
        id: index + 1,
        position: index + 1,
        name,
        policy_id,
        ...criteria,
      });
  }
  await transaction.run(
    sql`UPDATE sensors SET override_policy_id = policy_id WHERE org_key = ${org} AND ${isOneOf(raw('name'), OVERRIDDEN)}`,
  );
  await regroup(transaction, org);
}

/** Only once, so that what someone deleted stays deleted. */
export async function addDemoGroups(core: Core, now: number): Promise<void> {
  const done = await Records.load<boolean>(core.database, 'demo-parts');
  if (done.get('groups')) return;
  for (const customer of DEMO_TENANTS) {
    await core.database.write((transaction) => addGroups(transaction, customer, now));
    await addDemoRuleGroups(core, customer, now);
  }
  await done.put('groups', true);
}
