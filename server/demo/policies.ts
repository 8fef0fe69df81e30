/** Gives the policies that the demo's devices name their rules and settings. */
import type {
  Exclusion,
  FirewallGroup,
  FirewallRule,
  NewPolicy,
  PolicyRule,
  RuleConfig,
} from '../../shared/api/policy';
import { withValue } from '../../shared/policies/fields';
import { FIREWALL } from '../../shared/policies/firewall';
import { withSetting, type SettingValue } from '../../shared/policies/sensor-settings';
import { reputationRule, startingPolicy } from '../../shared/policies/starting-policy';
import { DAY } from '../../shared/time/relative';
import type { Core } from '../core';
import type { Transaction } from '../store/database';
import { changeConfig, completeRules } from '../store/policies/complete';
import { RULE_CONFIGS } from '../store/policies/configs';
import { policiesOf, putPolicy } from '../store/policies/policies';
import { sql } from '../store/sql';
import { DEMO_TENANTS, type Customer } from './customers';
import { RDP_REFUSED, ruleIdOf, SMB_REFUSED, TILL_REFUSED, UPLOAD_REFUSED } from './policy-rules';

interface Plan {
  description: string;
  priority?: string;
  rules?: PolicyRule[];
  settings?: Record<string, SettingValue>;
  /** Core prevention only reports. */
  isLenient?: boolean;
  bypassed?: [path: string, reason: string];
  firewall?: FirewallGroup[];
}

function pathRule(value: string, operation: string, action = 'TERMINATE'): PolicyRule {
  return { action, operation, application: { type: 'NAME_PATH', value } };
}

function traffic(
  name: string,
  action: string,
  direction: string,
  members: Partial<FirewallRule>,
): FirewallRule {
  const any = {
    local_ip_address: '*',
    local_port_ranges: '*',
    remote_ip_address: '*',
    remote_port_ranges: '*',
  };
  return {
    name,
    action,
    direction,
    protocol: 'TCP',
    application_path: '*',
    enabled: true,
    test_mode: false,
    ...any,
    ...members,
  };
}

const BASELINE = [
  reputationRule('KNOWN_MALWARE'),
  reputationRule('COMPANY_BLACK_LIST'),
  reputationRule('SUSPECT_MALWARE'),
  reputationRule('PUP', 'RUN', 'DENY'),
  reputationRule('NOT_LISTED', 'RANSOM'),
  reputationRule('NOT_LISTED', 'MEMORY_SCRAPE'),
];

const STRICT = [
  ...BASELINE,
  reputationRule('NOT_LISTED', 'CODE_INJECTION'),
  pathRule('**\\winword.exe', 'INVOKE_CMD_INTERPRETER', 'DENY'),
  pathRule('**\\excel.exe', 'INVOKE_CMD_INTERPRETER', 'DENY'),
  pathRule('**\\powershell*.exe', 'MEMORY_SCRAPE'),
];

const REMOTE_ACCESS: FirewallGroup = {
  name: 'Remote access',
  description: 'Only the jump hosts may open a desktop.',
  rules: [
    traffic('Remote desktop from jump hosts', 'ALLOW', 'IN', {
      local_port_ranges: '3389',
      remote_ip_address: '192.0.2.0/28',
    }),
    traffic('Block inbound remote desktop', 'BLOCK_ALERT', 'IN', {
      local_port_ranges: '3389',
      rule_access_check_guid: ruleIdOf(RDP_REFUSED),
    }),
  ],
};

const LEGACY: FirewallGroup = {
  name: 'Legacy protocols',
  description: 'Nothing here needs them.',
  rules: [
    traffic('Block file sharing with the internet', 'BLOCK_ALERT', 'OUT', {
      remote_ip_address: '203.0.113.0/24',
      remote_port_ranges: '445',
      rule_access_check_guid: ruleIdOf(SMB_REFUSED),
    }),
    traffic('Block Telnet and FTP', 'BLOCK', 'OUT', { remote_port_ranges: '20-21,23' }),
    traffic('Block NetBIOS names', 'BLOCK', 'BOTH', {
      protocol: 'UDP',
      remote_port_ranges: '137-138',
      test_mode: true,
    }),
  ],
};

function outbound(name: string, remote_ip_address: string, reason: string): FirewallGroup[] {
  const rule = traffic(name, 'BLOCK_ALERT', 'OUT', {
    remote_ip_address,
    rule_access_check_guid: ruleIdOf(reason),
  });
  return [REMOTE_ACCESS, LEGACY, { name: 'Internet', description: 'Where data must not go.', rules: [rule] }];
}

const GUARDED = { UNINSTALL_CODE: true, UBS_OPT_IN: true };
const BUILT_IN = ['Advanced', 'Monitored', 'Standard'];

/** In the order of their rank. */
const PLANS: Record<string, Plan> = {
  'Domain controllers': {
    description: 'The directory. Changes need a second pair of eyes.',
    priority: 'MISSION_CRITICAL',
    rules: STRICT,
    settings: { ...GUARDED, SHOW_UI: false },
  },
  'Jump hosts': {
    description: 'The way into customers’ networks.',
    priority: 'MISSION_CRITICAL',
    rules: STRICT,
    settings: GUARDED,
  },
  'Locked-down tills': {
    description: 'Only known software runs at the checkout.',
    firewall: outbound('Keep tills off the internet', '203.0.113.0/24', TILL_REFUSED),
    priority: 'HIGH',
    rules: [...STRICT, reputationRule('NOT_LISTED', 'RUN', 'DENY')],
    settings: { ...GUARDED, SHOW_UI: false },
  },
  Servers: {
    description: 'Windows file and application servers.',
    priority: 'HIGH',
    settings: GUARDED,
    bypassed: ['C:\\Program Files\\Backup Agent\\**', 'The nightly backup reads every file.'],
  },
  'Linux servers': {
    description: 'Web and analytics hosts.',
    priority: 'HIGH',
    rules: [...BASELINE.slice(0, 3), pathRule('/tmp/**', 'NETWORK', 'DENY')],
    settings: GUARDED,
    firewall: [],
  },
  'Cluster nodes': {
    description: 'Hosts of the production clusters.',
    priority: 'HIGH',
    rules: BASELINE.slice(0, 3),
  },
  'Clinical workstations': {
    description: 'Shared machines on the wards. Nothing may interrupt patient records.',
    priority: 'HIGH',
    rules: [...BASELINE, pathRule('C:\\Program Files\\Ward Records\\**', 'BYPASS_API', 'IGNORE')],
    settings: {
      UNINSTALL_CODE: true,
      CB_LIVE_RESPONSE: false,
      HELP_MESSAGE: 'Call the service desk on extension 4100.',
    },
  },
  'Finance laptops': {
    description: 'People who can move money.',
    priority: 'HIGH',
    rules: STRICT,
    settings: GUARDED,
  },
  'Analyst laptops': {
    description: 'The operations centre’s own machines.',
    priority: 'HIGH',
    rules: STRICT,
    settings: GUARDED,
  },
  'Build farm': {
    description: 'Compilers write new programs all day.',
    rules: [...BASELINE.slice(0, 2), pathRule('/opt/build/**', 'BYPASS_ALL', 'IGNORE')],
    settings: { BACKGROUND_SCAN: false },
  },
  Developers: { description: 'Unlisted programs may run.', rules: BASELINE.slice(0, 4), isLenient: true },
  'Virtual desktops': {
    description: 'Clones of a scanned image.',
    settings: { BACKGROUND_SCAN: false, DELAY_EXECUTE: false },
  },
  Lab: {
    description: 'Engineering and imaging machines, where new tools are tried.',
    firewall: outbound('Block personal storage sites', '203.0.113.120', UPLOAD_REFUSED),
    priority: 'LOW',
    rules: [...BASELINE.slice(0, 3), reputationRule('PUP', 'RUN', 'ALLOW')],
    isLenient: true,
  },
  Advanced: { description: 'Stops more than Standard does, and needs more exceptions.', rules: STRICT },
  Monitored: {
    description: 'Records everything and stops nothing.',
    rules: [],
    isLenient: true,
    firewall: [],
  },
  Standard: { description: 'For every device that no other policy claims.' },
};

function bypassOf([path, comments]: [string, string]): Exclusion {
  const criteria = [
    { type: 'initiator_process', attributes: [{ name: 'process_name', values: [path] }] },
    { type: 'operation', attributes: [{ name: 'operation_type', values: ['ALL'] }] },
  ];
  return {
    criteria,
    comments,
    type: 'ENDPOINT_STANDARD_PROCESS_BYPASS',
    apply_to_descendent_processes: true,
  };
}

function configsOf(plan: Plan, customer: Customer, time: number): RuleConfig[] {
  const { firewall = [REMOTE_ACCESS, LEGACY], isLenient, bypassed } = plan;
  return RULE_CONFIGS.map((config) => {
    const change = (members: Partial<RuleConfig>): RuleConfig =>
      changeConfig(config, { id: config.id, ...members }, `admin@${customer.domain}.example`, time);
    if (config.category === FIREWALL && customer.features.includes('FIREWALL'))
      return change({
        parameters: { enable_host_based_firewall: firewall.length > 0, rule_groups: firewall },
      });
    if (config.category === 'core_prevention' && isLenient)
      return change({ parameters: { WindowsAssignmentMode: 'REPORT' } });
    return config === RULE_CONFIGS.at(-1) && bypassed
      ? change({ exclusions: { windows: [bypassOf(bypassed)] } })
      : config;
  });
}

function policyOf(name: string, plan: Plan, customer: Customer, time: number): NewPolicy {
  const { description, priority = 'MEDIUM', rules = BASELINE, settings = {} } = plan;
  const policy = Object.entries({ CB_LIVE_RESPONSE: true, ...settings }).reduce(
    (sofar, setting) => withSetting(sofar, ...setting),
    startingPolicy(name),
  );
  const scheduled = withValue(policy, 'av_settings.on_demand_scan.schedule', {
    days: ['SUNDAY'],
    start_hour: 2,
    range_hours: 4,
    recovery_scan_if_missed: true,
  });
  return {
    ...withValue(scheduled, 'av_settings.update_servers.servers_for_onsite_devices', [
      { server: `https://updates.${customer.domain}.example/signatures`, preferred: true },
    ]),
    description,
    priority_level: priority,
    rules: completeRules(rules, []),
    rule_configs: configsOf(plan, customer, time),
    update_time: time,
    managed_detection_response_permissions: {
      policy_modification: false,
      quarantine: priority !== 'MISSION_CRITICAL',
    },
    auto_deregister_inactive_vdi_interval_ms: name === 'Virtual desktops' ? 7 * DAY : 0,
  };
}

async function addPolicies(transaction: Transaction, customer: Customer, now: number): Promise<void> {
  const org = customer.key;
  const ids = new Map((await policiesOf(transaction, org)).map(({ policy }) => [policy.name, policy.id]));
  for (const name of BUILT_IN) if (!ids.has(name)) ids.set(name, Math.max(...ids.values()) + 1);
  let position = 0;
  for (const [name, plan] of Object.entries(PLANS)) {
    const id = ids.get(name);
    if (id === undefined) continue;
    const own = { id, org_key: org, position: ++position, is_system: BUILT_IN.includes(name) };
    await putPolicy(transaction, org, {
      ...policyOf(name, plan, customer, now - (31 + position * 3) * DAY),
      ...own,
    });
  }
}

/** It leaves a tenant that already has stored policies alone. */
export function addDemoPolicies({ database }: Core, now: number, customers = DEMO_TENANTS): Promise<void> {
  return database.write(async (transaction) => {
    for (const customer of customers) {
      const held = await transaction.all(sql`SELECT 1 FROM policies WHERE org_key = ${customer.key} LIMIT 1`);
      if (held.length === 0) await addPolicies(transaction, customer, now);
    }
  });
}
