/** The rule configs that every stored policy has. Their ids are the vendor's, so that imported alerts find them. */
import type { ConfigPresentation } from '../../../shared/api/policies';
import type { ConfigParameters, RuleConfig } from '../../../shared/api/policy';
import { FIREWALL } from '../../../shared/policies/firewall';

export const ASSIGNMENT_MODES = ['REPORT', 'BLOCK'];

function config(
  category: string,
  id: string,
  name: string,
  description: string,
  parameters: ConfigParameters,
): RuleConfig {
  return { id, name, description, inherited_from: 'psc:region', category, parameters };
}

function prevention(id: string, name: string, description: string): RuleConfig {
  return config('core_prevention', id, name, description, { WindowsAssignmentMode: 'BLOCK' });
}

export const CORE_PREVENTION = {
  scripts: prevention(
    '1f8a5e4b-34f2-4d31-9f8f-87c56facaec8',
    'Advanced Scripting Prevention',
    'Harmful scripts, whether they come from a file or run only in memory.',
  ),
  credentials: prevention(
    'ac67fa14-f6be-4df9-93f2-6de0dbd96061',
    'Credential Theft',
    'Attempts to read passwords, hashes and tickets.',
  ),
  intelligence: prevention(
    'c4ed61b3-d5aa-41a9-814f-0f277451532b',
    'Threat Intelligence',
    'Techniques that attackers widely use, including the misuse of system tools.',
  ),
  privileges: prevention(
    '88b19232-7ebb-48ef-a198-2a75a282de5d',
    'Privilege Escalation',
    'Attempts to gain more rights than a process was given.',
  ),
  evasion: prevention(
    '97a03cc2-5796-4864-b16d-790d06bea20d',
    'Defense Evasion',
    'Attempts to switch off security tools, or to hide inside trusted programs.',
  ),
  persistence: prevention(
    '8a16234c-9848-473a-a803-f0f0ffaf5f29',
    'Persistence',
    'Attempts to start again after a restart or a change of password.',
  ),
};

export const RULE_CONFIGS: RuleConfig[] = [
  ...Object.values(CORE_PREVENTION),
  config(
    FIREWALL,
    'df181779-f623-415d-879e-91c40246535d',
    'Host Based Firewall',
    'The connections that the sensor allows and blocks.',
    {
      enable_host_based_firewall: false,
      default_rule: { action: 'ALLOW' },
      rule_groups: [],
    },
  ),
  config(
    'data_collection',
    '91c919da-fb90-4e63-9eac-506255b0a0d0',
    'Authentication Events',
    'Windows logons, logoffs and failed attempts.',
    { enable_auth_events: true },
  ),
  config(
    'data_collection',
    'cc075469-8d1e-4056-84b6-0e6f437c4010',
    'XDR',
    'Protocol details and intrusion detections for network connections.',
    { enable_network_data_collection: true },
  ),
  config(
    'bypass',
    '1664f2e6-645f-4d6e-98ec-0c80485cbe0f',
    'Event Reporting Exclusions',
    'The sensor still watches these processes, and sends no events about them.',
    {},
  ),
  config(
    'bypass',
    '1c03d653-eca4-4adc-81a1-04b17b6cbffc',
    'Event Reporting and Sensor Operation Exclusions',
    'The sensor neither watches nor reports these processes.',
    {},
  ),
];

const MODE_PARAMETER = {
  name: 'WindowsAssignmentMode',
  default: 'BLOCK',
  recommended: 'BLOCK',
  validations: [{ type: 'enum', values: ASSIGNMENT_MODES }],
};

/** The vendor spells two categories differently here. */
const PRESENTED_AS: Record<string, string> = { core_prevention: 'core-prevention', [FIREWALL]: 'hbfw' };

export const PRESENTATION: ConfigPresentation[] = RULE_CONFIGS.map(
  ({ id, name = '', description, category }) => ({
    id,
    name,
    description,
    presentation: { category: PRESENTED_AS[category] ?? category },
    parameters: category === 'core_prevention' ? [MODE_PARAMETER] : [],
  }),
);
