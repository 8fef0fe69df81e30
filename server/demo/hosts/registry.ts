/** A simulated device's registry. */
import type { WireValue } from '../../../shared/api/live-response';
import { SensorFault } from './faults';
import { valueIn, withValue, type Host, type HostKey, type HostValue } from './host';
import { SYSTEM_HIVE } from './installation';

const HIVES = new Map([
  ['HKEY_LOCAL_MACHINE', 'HKLM'],
  ['HKEY_USERS', 'HKU'],
  ['HKEY_CURRENT_USER', SYSTEM_HIVE],
  ['HKCU', SYSTEM_HIVE],
]);

function keyPath(given: string): string {
  const [hive = '', ...names] = given.split('\\').filter(Boolean);
  return [HIVES.get(hive.toUpperCase()) ?? hive.toUpperCase(), ...names].join('\\');
}

function cut(path: string): [above: string, name: string] {
  const at = path.lastIndexOf('\\');
  return [path.slice(0, Math.max(at, 0)), path.slice(at + 1)];
}

function existingKey(host: Host, path: string): HostKey {
  const key = host.get('keys', keyPath(path));
  if (!key) throw new SensorFault('NO_FILE');
  return key;
}

function existingValue(host: Host, path: string): [HostKey, HostValue] {
  const [above, name] = cut(path);
  const key = existingKey(host, above);
  const value = valueIn(key, name);
  if (!value) throw new SensorFault('NO_FILE');
  return [key, value];
}

function subKeysOf(host: Host, key: HostKey): string[] {
  return host.all('keys').flatMap(({ path }) => (host.get('keys', cut(path)[0]) === key ? cut(path)[1] : []));
}

function wireValue({ name, type, data }: HostValue): WireValue {
  return { value_name: name, value_type: type, value_data: data };
}

export function listKey(host: Host, path: string): { sub_keys: string[]; values: WireValue[] } {
  const key = existingKey(host, path);
  return { sub_keys: subKeysOf(host, key).sort(), values: key.values.map(wireValue) };
}

export function readValue(host: Host, path: string): WireValue {
  return wireValue(existingValue(host, path)[1]);
}

export function setValue(
  host: Host,
  path: string,
  value: Omit<HostValue, 'name'>,
  overwrites: boolean,
): void {
  const [above, name] = cut(path);
  const key = existingKey(host, above);
  if (!overwrites && valueIn(key, name)) throw new SensorFault('EXISTS');
  host.change('keys', key.path, { ...withValue(key, name, { ...value, name }), changed: Date.now() });
}

export function deleteValue(host: Host, path: string): void {
  const [key, { name }] = existingValue(host, path);
  host.change('keys', key.path, { ...withValue(key, name), changed: Date.now() });
}

export function createKey(host: Host, given: string): void {
  const path = keyPath(given);
  if (host.get('keys', path)) throw new SensorFault('EXISTS');
  existingKey(host, cut(path)[0]);
  host.change('keys', path, { path, changed: Date.now(), values: [] });
}

/** As on Windows, a key that has keys under it is not deleted. */
export function deleteKey(host: Host, path: string): void {
  const key = existingKey(host, path);
  if (subKeysOf(host, key).length > 0) throw new SensorFault('DENIED');
  host.change('keys', key.path);
}
