/**
 * Only the shape of a policy. Nothing is trimmed, defaulted or dropped, and no value is judged, so that whatever the
 * vendor sent goes back as it came.
 */
import * as v from 'valibot';
import { wholeNumber } from './schemas';

const MAX_ITEMS = 5000;

export function listOf<T>(item: v.GenericSchema<unknown, T>, least = 0): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item),
    v.minLength(least, 'Name at least one.'),
    v.maxLength(MAX_ITEMS, `Send at most ${MAX_ITEMS}.`),
  );
}

export const policyId = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const ownId = v.optional(wholeNumber(0, 2 ** 48));
const guid = v.optional(v.string());

export const rule = v.looseObject({
  id: ownId,
  required: v.optional(v.boolean()),
  action: v.string(),
  operation: v.string(),
  application: v.looseObject({ type: v.string(), value: v.string() }),
});

const firewallRule = v.looseObject({
  name: v.string(),
  action: v.string(),
  direction: v.string(),
  protocol: v.string(),
  application_path: v.optional(v.string()),
  local_ip_address: v.optional(v.string()),
  local_port_ranges: v.optional(v.string()),
  remote_ip_address: v.optional(v.string()),
  remote_port_ranges: v.optional(v.string()),
  enabled: v.optional(v.boolean()),
  test_mode: v.optional(v.boolean()),
  rule_access_check_guid: guid,
  rule_inbound_event_check_guid: guid,
  rule_outbound_event_check_guid: guid,
});

export const firewallGroup = v.looseObject({
  name: v.string(),
  description: v.nullish(v.string()),
  rules: v.nullish(listOf(firewallRule)),
  ruleset_id: guid,
});

const exclusion = v.looseObject({
  id: ownId,
  comments: v.nullish(v.string()),
  criteria: listOf(
    v.looseObject({
      type: v.string(),
      attributes: listOf(v.looseObject({ name: v.string(), values: listOf(v.string()) })),
    }),
  ),
});

export const configEntries = {
  id: v.string(),
  parameters: v.nullish(
    v.looseObject({
      enable_host_based_firewall: v.optional(v.boolean()),
      default_rule: v.optional(v.looseObject({ action: v.string() })),
      rule_groups: v.optional(listOf(firewallGroup)),
    }),
  ),
  exclusions: v.nullish(v.record(v.string(), listOf(exclusion))),
};

const texts = v.nullish(listOf(v.string()));

export const policy = v.looseObject({
  name: v.string(),
  description: v.nullish(v.string()),
  update_time: v.nullish(v.number()),
  rules: v.nullish(listOf(rule)),
  rule_configs: v.nullish(listOf(v.looseObject({ ...configEntries, category: v.string() }))),
  sensor_settings: v.nullish(listOf(v.looseObject({ name: v.string(), value: v.optional(v.unknown()) }))),
  directory_action_rules: v.nullish(
    listOf(v.looseObject({ path: v.string(), file_upload: v.boolean(), protection: v.boolean() })),
  ),
  av_settings: v.nullish(
    v.looseObject({
      on_demand_scan: v.optional(v.looseObject({ schedule: v.optional(v.looseObject({ days: texts })) })),
      update_servers: v.optional(
        v.looseObject({
          servers_override: texts,
          servers_for_offsite_devices: texts,
          servers_for_onsite_devices: v.nullish(
            listOf(v.looseObject({ server: v.string(), preferred: v.boolean() })),
          ),
        }),
      ),
    }),
  ),
});
