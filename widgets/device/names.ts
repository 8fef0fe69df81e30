import type { Device } from '../../shared/api/devices';
import { isDeregistered } from '../../shared/devices/state';

/** The host in `CORP\host` or `host.corp.example`. */
export function hostOf(name: string): string {
  const bare = name.slice(name.lastIndexOf('\\') + 1).toLowerCase();
  return /^[\d.]+$/.test(bare) ? bare : bare.replace(/\..*/, '');
}

/**
 * The devices that a ticket's name for one can mean. The whole name outranks the host alone, and a machine with a
 * sensor outranks its own earlier registrations.
 */
export function devicesCalled(name: string, devices: Device[]): Device[] {
  const whole = devices.filter((device) => device.name.toLowerCase() === name.toLowerCase());
  const called = whole.length > 0 ? whole : devices.filter((device) => hostOf(device.name) === hostOf(name));
  const live = called.filter((device) => !isDeregistered(device));
  return live.length > 0 ? live : called;
}
