/** The members of a policy that are single values, by their dotted paths. */
import { PRIORITY_LEVELS } from '../api/policy';
import { DAY, HOUR } from '../time/relative';

export type FieldKind =
  | { kind: 'switch' }
  | { kind: 'choice'; options: readonly string[] }
  | { kind: 'number'; min: number; max: number }
  /** In milliseconds. None, or 0, is never. */
  | { kind: 'delay'; options: readonly number[] };

const SWITCH = { kind: 'switch' } as const;
const DEPTH = { kind: 'choice', options: ['NORMAL', 'AGGRESSIVE'] } as const;
const MEDIA = { kind: 'choice', options: ['AUTOSCAN', 'DISABLED'] } as const;
const DELAY = { kind: 'delay', options: [0, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY] } as const;

function between(min: number, max: number): FieldKind {
  return { kind: 'number', min, max };
}

export const POLICY_FIELDS = {
  priority_level: { kind: 'choice', options: PRIORITY_LEVELS },
  auto_deregister_inactive_vdi_interval_ms: DELAY,
  auto_deregister_inactive_vm_workloads_interval_ms: DELAY,
  auto_delete_known_bad_hashes_delay: DELAY,
  'managed_detection_response_permissions.policy_modification': SWITCH,
  'managed_detection_response_permissions.quarantine': SWITCH,
  'av_settings.on_access_scan.enabled': SWITCH,
  'av_settings.on_access_scan.mode': DEPTH,
  'av_settings.on_demand_scan.enabled': SWITCH,
  'av_settings.on_demand_scan.profile': DEPTH,
  'av_settings.on_demand_scan.scan_usb': MEDIA,
  'av_settings.on_demand_scan.scan_cd_dvd': MEDIA,
  'av_settings.on_demand_scan.schedule.start_hour': between(0, 23),
  'av_settings.on_demand_scan.schedule.range_hours': between(0, 24),
  'av_settings.on_demand_scan.schedule.recovery_scan_if_missed': SWITCH,
  'av_settings.avira_protection_cloud.enabled': SWITCH,
  'av_settings.avira_protection_cloud.max_exe_delay': between(2, 3600),
  'av_settings.avira_protection_cloud.max_file_size': between(1, 1024),
  'av_settings.avira_protection_cloud.risk_level': between(0, 7),
  'av_settings.signature_update.enabled': SWITCH,
  'av_settings.signature_update.schedule.interval_hours': between(1, 168),
  'av_settings.signature_update.schedule.initial_random_delay_hours': between(0, 24),
  'av_settings.signature_update.schedule.full_interval_hours': between(0, 168),
} satisfies Record<string, FieldKind>;

export const WEEKDAYS = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY'];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(record: unknown, path: string): unknown {
  return path.split('.').reduce((part, name) => (isRecord(part) ? part[name] : undefined), record);
}

/** A copy in which only that member differs. */
export function withValue<T extends object>(record: T, path: string, value: unknown): T {
  const [name = '', ...rest] = path.split('.');
  const inner = valueAt(record, name);
  return {
    ...record,
    [name]: rest.length > 0 ? withValue(isRecord(inner) ? inner : {}, rest.join('.'), value) : value,
  };
}

export function problemWithField(field: FieldKind, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  const isWithin = (min: number, max: number): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
  switch (field.kind) {
    case 'switch':
      return typeof value === 'boolean' ? undefined : 'It must be true or false.';
    case 'choice':
      return field.options.some((option) => option === value)
        ? undefined
        : `It must be one of ${field.options.join(', ')}.`;
    case 'number':
      return isWithin(field.min, field.max)
        ? undefined
        : `It must be a whole number from ${field.min} to ${field.max}.`;
    case 'delay':
      return isWithin(0, Number.MAX_SAFE_INTEGER) ? undefined : 'It must be a whole number of milliseconds.';
  }
}
