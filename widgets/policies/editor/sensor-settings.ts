import type { Policy } from '../../../shared/api/policy';
import * as sensor from '../../../shared/policies/sensor-settings';
import { asText, type Control, type Setting } from './setting';
import type { Words } from './words';

const CONTROLS: Record<string, Control> = {
  boolean: { kind: 'switch' },
  number: { kind: 'number', min: 0, max: sensor.MAX_BYPASS_MINUTES },
  string: { kind: 'text', rows: 2 },
};

const SCANNING = /SCAN|DELAY_EXECUTE|HASH_MD5/;
const SHARING = /LIVE_RESPONSE|UBS_OPT_IN|UPLOADS|SHARING|LOGGING/;

/** One that Merlon does not know is a switch if it reads as one, and otherwise text. */
export function sensorSetting(name: string, words: Words, sample?: sensor.SettingValue): Setting {
  const first = sensor.firstValueOf(name);
  const isSwitch = typeof (first ?? sample) === 'boolean';
  const isFreeText = first === undefined && !isSwitch;
  return {
    key: `sensor ${name}`,
    ...words.setting(name),
    control: (isFreeText ? undefined : CONTROLS[typeof (first ?? sample)]) ?? { kind: 'text' },
    read(policy) {
      const held = policy.sensor_settings?.find((setting) => setting.name === name);
      const isBlankNumber = typeof first === 'number' && held?.value === '';
      return held && (isFreeText || isBlankNumber ? held.value : sensor.readSetting(held));
    },
    write: (policy, value) =>
      sensor.withSetting(policy, name, typeof value === 'boolean' ? value : asText(value)),
    problem: (value) => sensor.problemWithSetting({ name, value }),
  };
}

export function sensorSections(
  policy: Policy,
  words: Words,
): Record<'protection' | 'scanning' | 'sharing' | 'others', Setting[]> {
  const names = Object.keys(sensor.SENSOR_SETTINGS);
  const where = (fits: (name: string) => boolean): Setting[] =>
    names.filter(fits).map((name) => sensorSetting(name, words));
  return {
    protection: where((name) => !SCANNING.test(name) && !SHARING.test(name)),
    scanning: where((name) => SCANNING.test(name)),
    sharing: where((name) => SHARING.test(name)),
    others: (policy.sensor_settings ?? [])
      .filter(({ name }) => !names.includes(name))
      .map((setting) => sensorSetting(setting.name, words, sensor.readSetting(setting))),
  };
}
