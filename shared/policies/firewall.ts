import * as wire from '../api/policy';
import type { FirewallGroup, FirewallRule, NewPolicy, RuleConfig } from '../api/policy';
import { isAddress } from '../devices/network-names';
import { isAmong, MAX_RULE_TEXT } from './rules';

export const FIREWALL = 'host_based_firewall';
const MAX_NAME_LENGTH = 100;

export const RULE_GUIDS = [
  'rule_access_check_guid',
  'rule_inbound_event_check_guid',
  'rule_outbound_event_check_guid',
] as const;

export function firewallOf(policy: NewPolicy): RuleConfig | undefined {
  return policy.rule_configs?.find(({ category }) => category === FIREWALL);
}

export function groupsOf(policy: NewPolicy): FirewallGroup[] {
  return firewallOf(policy)?.parameters?.rule_groups ?? [];
}

export function findFirewallRule(
  config: RuleConfig,
  guid: string,
): { group: FirewallGroup; rule: FirewallRule } | undefined {
  return (config.parameters?.rule_groups ?? [])
    .flatMap((group) => (group.rules ?? []).map((rule) => ({ group, rule })))
    .find(({ rule }) => RULE_GUIDS.some((name) => rule[name]?.toLowerCase() === guid.toLowerCase()));
}

/** As it is sent to another policy, where it gets ids of its own. */
export function withoutIds(group: FirewallGroup): FirewallGroup {
  const noGuids = Object.fromEntries(RULE_GUIDS.map((name) => [name, undefined]));
  return {
    ...group,
    ruleset_id: undefined,
    rules: (group.rules ?? []).map((rule) => ({ ...rule, ...noGuids })),
  };
}

export function isSameName(one: { name: string }, other: { name: string }): boolean {
  return one.name.trim().toLowerCase() === other.name.trim().toLowerCase();
}

export function problemWithName(name: string): string | undefined {
  if (!name.trim()) return 'It cannot be empty.';
  return name.length > MAX_NAME_LENGTH ? `It can be at most ${MAX_NAME_LENGTH} characters long.` : undefined;
}

function ipv4Number(text: string): number | undefined {
  if (!isAddress(text) || text.includes(':')) return undefined;
  return text.split('.').reduce((sum, part) => sum * 256 + Number(part), 0);
}

function isAddresses(entry: string): boolean {
  const range = entry.split('-').map((end) => ipv4Number(end.trim()));
  if (range.length > 1) return range.length === 2 && (range[0] ?? Infinity) <= (range[1] ?? -1);
  const [, address = '', prefix = '0'] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
  return isAddress(address) && Number(prefix) <= (address.includes(':') ? 128 : 32);
}

function isPorts(entry: string): boolean {
  const [, first, last = first] = /^(\d{1,5})(?:\s*-\s*(\d{1,5}))?$/.exec(entry) ?? [];
  return Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= 65535;
}

function problemWithList(
  text: string,
  isEntry: (entry: string) => boolean,
  complaintOf: (entry: string) => string,
): string | undefined {
  if (text.trim() === '*') return undefined;
  if (!text.trim()) return 'It cannot be empty. Write * for any.';
  const bad = text.split(',').find((entry) => !isEntry(entry.trim()));
  return bad === undefined ? undefined : complaintOf(bad.trim());
}

export function problemsWithFirewallRule(rule: FirewallRule): Partial<Record<keyof FirewallRule, string>> {
  const oneOf = (values: readonly string[], given: string): string | undefined =>
    isAmong(values, given) ? undefined : `It must be one of ${values.join(', ')}.`;
  const addresses = (text = '*'): string | undefined =>
    problemWithList(text, isAddresses, (bad) => `“${bad}” is not an address, a network or a range.`);
  const ports = (text = '*'): string | undefined =>
    problemWithList(text, isPorts, (bad) => `“${bad}” is not a port from 1 to 65535, or a range of them.`);
  const { application_path: path = '*' } = rule;
  const isPath = path.trim() && path.length <= MAX_RULE_TEXT;
  return {
    name: problemWithName(rule.name),
    action: oneOf(wire.FIREWALL_ACTIONS, rule.action),
    direction: oneOf(wire.FIREWALL_DIRECTIONS, rule.direction),
    protocol: oneOf(wire.FIREWALL_PROTOCOLS, rule.protocol),
    application_path: isPath
      ? undefined
      : `Write a path of at most ${MAX_RULE_TEXT} characters, or * for any.`,
    local_ip_address: addresses(rule.local_ip_address),
    remote_ip_address: addresses(rule.remote_ip_address),
    local_port_ranges: ports(rule.local_port_ranges),
    remote_port_ranges: ports(rule.remote_port_ranges),
  };
}
