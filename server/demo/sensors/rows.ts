/** The rows of a simulated sensor, and of a machine that has none. */
import type { DeploymentType } from '../../../shared/api/devices';
import { DAY, MINUTE } from '../../../shared/time/relative';
import type { Cell } from '../../store/append';
import { Chance, hexOf, uuidOf } from '../chance';
import type { Customer } from '../customers';
import { osOf } from './estate';
import { hostingOf } from './hosting';
import { codeFrom, versionsOf } from './kits';

/** The time over which the sensors' check-ins are spread. */
export const CHECK_IN_SPREAD = 4 * MINUTE;

export type Row = Record<string, Cell>;

export interface Machine {
  id: number;
  name: string;
  type: DeploymentType;
  osVersion: string;
  ip: string;
}

export function liveResponseStates(isKilled: boolean): string[] {
  return ['ACTIVE', 'LIVE_RESPONSE_ENABLED', isKilled ? 'LIVE_RESPONSE_KILLED' : 'LIVE_RESPONSE_NOT_KILLED'];
}

export function versionMembers(kit: string, version: string | undefined): Row {
  return { sensor_version: version, sensor_out_of_date: version !== versionsOf(kit)[0] };
}

/** A sensor that is online and well. */
export function sensorRow(customer: Customer, { id, name, type, osVersion, ip }: Machine, now: number): Row {
  const chance = new Chance(`sensor ${id}`);
  const { os, kit } = osOf(osVersion);
  const hosting = hostingOf(customer, name, type);
  const isOld = osVersion.startsWith('Windows 7');
  const registered = now - chance.between(60, 700) * DAY;
  return {
    ...hosting,
    details: JSON.stringify({ ...hosting, vm_name: type === 'ENDPOINT' ? undefined : name }),
    org_key: customer.key,
    id,
    name,
    status: 'REGISTERED',
    deployment_type: type,
    os,
    os_version: osVersion,
    email: `it@${customer.domain}.example`,
    target_priority: type === 'ENDPOINT' || type === 'VDI' ? 'MEDIUM' : 'HIGH',
    quarantined: false,
    passive_mode: false,
    sensor_kit_type: kit,
    ...versionMembers(kit, isOld ? versionsOf(kit).at(-1) : chance.pick(versionsOf(kit), 7)),
    sensor_pending_update: false,
    sensor_states: liveResponseStates(false),
    scan_status: 'COMPLETED',
    scan_last_complete_time: registered + DAY,
    is_online: true,
    last_contact_time: now - CHECK_IN_SPREAD,
    registered_time: registered,
    last_internal_ip_address: ip,
    last_location: 'ONSITE',
    // The range that is set aside for documentation.
    mac_address: `00005e0053${hexOf(`mac ${id}`, 32).slice(0, 2)}`,
    uninstall_code: codeFrom(`uninstall ${id}`),
    golden_device_status: type === 'VDI' ? 'NOT_GOLDEN_DEVICE' : undefined,
    nsx_enabled: type === 'WORKLOAD',
  };
}

const OBSTACLES = ['VMware Tools must be installed', 'The machine is switched off'];

export function resourceRow(
  customer: Customer,
  { id, name, type, osVersion, ip }: Machine,
  now: number,
): Row {
  const chance = new Chance(`resource ${id}`);
  const { os, kit } = osOf(osVersion);
  const hosting = hostingOf(customer, name, type);
  const obstacle = /[35]$/.test(name) ? chance.pick(OBSTACLES) : undefined;
  const members = hosting.appliance_uuid
    ? {
        uuid: uuidOf(`vm ${id}`),
        host_name: `${name.toLowerCase()}.${customer.domain}.example`,
        eligibility: obstacle ? 'NOT_ELIGIBLE' : 'ELIGIBLE',
        eligibility_code: obstacle ? [obstacle] : [],
        os_type: kit,
        os_architecture: '64',
        vmwaretools_version: obstacle === OBSTACLES[0] ? '0' : chance.pick(['12389', '12352']),
      }
    : { platform: os === 'WINDOWS' ? 'Windows' : 'Unix/Linux', platform_details: osVersion };
  return {
    ...hosting,
    ...members,
    details: JSON.stringify({ ...hosting, ...members }),
    org_key: customer.key,
    id: String(id),
    name,
    deployment_type: type,
    os_description: osVersion,
    create_time: now - Math.floor(chance.next() * 90 * DAY),
    ip_address: ip,
    installation_status: 'NOT_INSTALLED',
  };
}
