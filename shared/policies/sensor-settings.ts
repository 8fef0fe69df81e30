/** A sensor setting travels as text, whatever it means. */
import type { NewPolicy, SensorSetting } from '../api/policy';

export type SettingValue = boolean | number | string;

const MAX_MESSAGE_LENGTH = 512;
export const MAX_BYPASS_MINUTES = 1440;

/** The settings that a new policy has, with their first values. */
export const SENSOR_SETTINGS: Record<string, SettingValue> = {
  POLICY_ACTION_OVERRIDE: false,
  ALLOW_UNINSTALL: true,
  UNINSTALL_CODE: false,
  SHOW_UI: true,
  SHOW_FULL_UI: false,
  HELP_MESSAGE: '',
  QUARANTINE_DEVICE_MESSAGE: 'This device is quarantined. Please contact your security team.',
  BACKGROUND_SCAN: true,
  ALLOW_EXPEDITED_SCAN: false,
  DELAY_EXECUTE: true,
  SCAN_EXECUTE_ON_NETWORK_DRIVE: true,
  SCAN_NETWORK_DRIVE: false,
  HASH_MD5: false,
  CB_LIVE_RESPONSE: false,
  UBS_OPT_IN: false,
  ALLOW_UPLOADS: false,
  ENABLE_THREAT_SHARING: true,
  LOGGING_LEVEL: false,
  SECURITY_CENTER_OPT: true,
  BYPASS_AFTER_LOGIN_MINS: 0,
  BYPASS_AFTER_RESTART_MINS: 0,
};

export function firstValueOf(name: string): SettingValue | undefined {
  return Object.hasOwn(SENSOR_SETTINGS, name) ? SENSOR_SETTINGS[name] : undefined;
}

export function readSetting({ name, value }: SensorSetting): SettingValue {
  // A message of "0" or "true" is still a message.
  if (typeof firstValueOf(name) === 'string')
    return typeof value === 'string' && value !== 'false' ? value : '';
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'string' || ['false', '', 'NORMAL'].includes(value)) return false;
  if (['true', 'PRIVATE'].includes(value)) return true;
  return /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

/** A setting that was spelled `NORMAL` or `PRIVATE` keeps to those words. */
export function writeSetting(value: SettingValue, before?: unknown): string {
  if (typeof value !== 'boolean' || (before !== 'NORMAL' && before !== 'PRIVATE')) return String(value);
  return value ? 'PRIVATE' : 'NORMAL';
}

export function withSetting<P extends NewPolicy>(policy: P, name: string, value: SettingValue): P {
  const settings = policy.sensor_settings ?? [];
  const sensor_settings = settings.some((setting) => setting.name === name)
    ? settings.map((old) => (old.name === name ? { ...old, value: writeSetting(value, old.value) } : old))
    : [...settings, { name, value: writeSetting(value) }];
  return { ...policy, sensor_settings };
}

export function problemWithSetting(setting: SensorSetting): string | undefined {
  const [first, value] = [firstValueOf(setting.name), readSetting(setting)];
  if (typeof first === 'boolean' && typeof value !== 'boolean') return 'It must be true or false.';
  if (typeof first === 'string' && String(value).length > MAX_MESSAGE_LENGTH)
    return `It can be at most ${MAX_MESSAGE_LENGTH} characters long.`;
  const isMinutes = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_BYPASS_MINUTES;
  if (typeof first === 'number' && !isMinutes)
    return `It must be a whole number from 0 to ${MAX_BYPASS_MINUTES}.`;
  return undefined;
}
