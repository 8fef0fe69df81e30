/** A small tenant whose telemetry names two policies: Laptops with one device, and Servers with another. */
import { createPolicy, getPolicy, updatePolicy } from '../../shared/api/policies';
import { alert } from './records';
import { alertOn, CAST, STORY } from './telemetry';

export const [LAPTOPS, SERVERS] = [11, 12];
export const CREDENTIAL_THEFT = 'ac67fa14-f6be-4df9-93f2-6de0dbd96061';
export const FIREWALL_ID = 'df181779-f623-415d-879e-91c40246535d';
export const RDP_GUID = '11111111-2222-3333-4444-555555555555';

const policyOf = ({ device_id }) =>
  device_id === 1
    ? { device_policy: 'Laptops', device_policy_id: LAPTOPS }
    : { device_policy: 'Servers', device_policy_id: SERVERS };

const refused = (process, second, reason) =>
  alertOn(process, second, { type: 'HOST_BASED_FIREWALL', reason, rule_id: RDP_GUID.toUpperCase() });

export const GOVERNED = [
  ...STORY,
  refused(CAST.shell, 20, 'Remote desktop was refused'),
  refused(CAST.shell, 21, 'It was refused again'),
  refused(CAST.backup, 22, 'It was refused on the server'),
  alertOn(CAST.shell, 23, {
    reason: 'Passwords were read',
    reason_code: 'set-1:rule-1',
    rule_id: 'rule-1',
    rule_config_id: CREDENTIAL_THEFT,
  }),
  alert({
    reason: 'An old one',
    device_id: 2,
    device_name: 'SERVER-2',
    backend_timestamp: '2020-01-01T00:00:00Z',
    device_policy: 'Retired',
    device_policy_id: 13,
  }),
].map((record) => ({ ...policyOf(record), ...record }));

export const pathRule = (value, action = 'DENY', operation = 'RUN') => ({
  action,
  operation,
  application: { type: 'NAME_PATH', value },
});

export const firewallRule = (name, more) => ({
  name,
  action: 'BLOCK_ALERT',
  direction: 'IN',
  protocol: 'TCP',
  local_port_ranges: '3389',
  enabled: true,
  ...more,
});

/** Reads and changes a tenant's policies, as a script would. */
export function policiesIn(merlon, org) {
  const read = (policyId) => merlon.call(getPolicy, { org, params: { policyId } });
  return {
    read,
    add: (name, members) => merlon.call(createPolicy, { org, body: { name, ...members } }),
    change: async (policyId, members) =>
      merlon.call(updatePolicy, {
        org,
        params: { policyId },
        body: { ...(await read(policyId)), ...members },
      }),
  };
}

export function firewallConfig(rule_groups) {
  return {
    id: FIREWALL_ID,
    category: 'host_based_firewall',
    parameters: { enable_host_based_firewall: true, rule_groups },
  };
}

export const configOf = (policy, id) => policy.rule_configs.find((config) => config.id === id);
