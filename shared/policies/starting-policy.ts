import type { NewPolicy, PolicyRule } from '../api/policy';
import { SENSOR_SETTINGS, writeSetting } from './sensor-settings';

export function reputationRule(value: string, operation = 'RUN', action = 'TERMINATE'): PolicyRule {
  return { required: false, action, application: { type: 'REPUTATION', value }, operation };
}

/** What a new policy holds, unless it is a copy. The server adds its rule configs. */
export function startingPolicy(name: string): NewPolicy {
  return {
    name,
    description: '',
    priority_level: 'MEDIUM',
    version: 2,
    auto_deregister_inactive_vdi_interval_ms: 0,
    auto_deregister_inactive_vm_workloads_interval_ms: 0,
    rules: [reputationRule('KNOWN_MALWARE'), reputationRule('COMPANY_BLACK_LIST')],
    directory_action_rules: [],
    sensor_settings: Object.entries(SENSOR_SETTINGS).map(([setting, value]) => ({
      name: setting,
      value: writeSetting(value),
    })),
    managed_detection_response_permissions: { policy_modification: false, quarantine: false },
    av_settings: {
      avira_protection_cloud: { enabled: false, max_exe_delay: 45, max_file_size: 4, risk_level: 4 },
      on_access_scan: { enabled: true, mode: 'NORMAL' },
      on_demand_scan: {
        enabled: true,
        profile: 'NORMAL',
        scan_usb: 'AUTOSCAN',
        scan_cd_dvd: 'AUTOSCAN',
        schedule: { start_hour: 0, range_hours: 0, recovery_scan_if_missed: true },
      },
      signature_update: {
        enabled: true,
        schedule: { full_interval_hours: 0, initial_random_delay_hours: 4, interval_hours: 4 },
      },
      update_servers: {
        servers_override: [],
        servers_for_onsite_devices: [],
        servers_for_offsite_devices: [],
      },
    },
  };
}
