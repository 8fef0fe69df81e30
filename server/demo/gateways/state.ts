/** A demo tenant's simulated sensor gateways. */
import { GATEWAY_TYPE, type Firmware, type Gateway } from '../../../shared/api/gateways';
import { DAY, isoTime, MINUTE, SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { shelf } from '../../store/shelf';
import { hexOf, uuidOf } from '../chance';
import { FABRIKAM, NORTHWIND, TAILSPIN } from '../customers';

/** How long an upgrade or a log job takes. Both are read off the clock, so a restart loses neither. */
export const JOB_TIME = 2 * SECOND;

const RELEASES = [
  { version: '1.3.0', minimum_sensor_versions: { WINDOWS: '4.0.0', LINUX: '2.15.0' } },
  { version: '1.2.2' },
  { version: '1.2.0' },
];

export interface Held extends Gateway {
  /** Its next upgrade fails, and clears the space that the one after needs. */
  isDiskFull?: boolean;
  upgrade?: { to: string; ends: number; error_code?: string };
  logJob?: { job_id: string; started: number };
}

const SITES = [
  { customer: NORTHWIND, site: 'wards', version: '1.2.2', sensors: 96, daysLeft: 19 },
  { customer: NORTHWIND, site: 'imaging', version: '1.2.0', sensors: 14, daysLeft: 240, isDiskFull: true },
  { customer: NORTHWIND, site: 'clinic', version: '1.2.0', sensors: 0, daysLeft: -4 },
  { customer: FABRIKAM, site: 'build-farm', version: '1.3.0', sensors: 22, daysLeft: 301 },
  { customer: TAILSPIN, site: 'stores', version: '1.2.2', sensors: 31, daysLeft: 122 },
];

const stored = shelf<Held[]>('demo-gateways');
const STARTED = Date.now();

function firstOf(org: string): Held[] {
  return SITES.filter(({ customer }) => customer.key === org).map((one, index) => {
    const host = `gateway-${one.site}.${one.customer.domain}.example`;
    return {
      uuid: uuidOf(host),
      appliance_id: uuidOf(`appliance ${host}`),
      group_id: uuidOf(`group ${host}`),
      name: `gateway-${one.site}`,
      type: GATEWAY_TYPE,
      status: one.sensors > 0 ? 'ONLINE' : 'OFFLINE',
      version: one.version,
      entry_point: host,
      ip_address: `10.${30 + index}.0.8`,
      connected_sensors: one.sensors,
      heartbeat_timestamp: isoTime(STARTED - 4 * DAY),
      isDiskFull: one.isDiskFull,
      certificate: {
        subject: `CN=${host}`,
        issuer: `O=${one.customer.name}, CN=Internal CA`,
        names: `DNS:${host}`,
        valid_to: isoTime(STARTED + one.daysLeft * DAY),
        fingerprint: hexOf(host, 64)
          .toUpperCase()
          .replace(/..(?!$)/g, '$&:'),
      },
    };
  });
}

export async function heldGateways(core: Core, org: string): Promise<Held[]> {
  return (await stored(core)).get(org) ?? firstOf(org);
}

export async function changeGateways(
  core: Core,
  org: string,
  change: (all: Held[]) => Held[],
): Promise<void> {
  const records = await stored(core);
  await records.put(org, change(records.get(org) ?? firstOf(org)));
}

export function firmwareOf({ version, upgrade }: Held): Firmware {
  const status =
    upgrade && (upgrade.ends > Date.now() ? 'IN_PROGRESS' : upgrade.error_code ? 'FAILED' : 'COMPLETED');
  const current_version = status === 'COMPLETED' ? upgrade?.to : version;
  return {
    current_version,
    available_versions: RELEASES.slice(
      0,
      RELEASES.findIndex((one) => one.version === current_version),
    ),
    status,
    target_version: upgrade?.to,
    error_code: status === 'FAILED' ? upgrade?.error_code : undefined,
  };
}

function shown(held: Held): Gateway {
  const { logJob, ...gateway } = held;
  delete gateway.isDiskFull;
  delete gateway.upgrade;
  const { current_version, status } = firmwareOf(held);
  return {
    ...gateway,
    version: current_version,
    ...(status === 'IN_PROGRESS' && { status: 'UPGRADING' }),
    ...(held.status === 'ONLINE' && { heartbeat_timestamp: isoTime(Date.now() - MINUTE) }),
    log_export_details: logJob && {
      job_id: logJob.job_id,
      status: logJob.started + JOB_TIME > Date.now() ? 'IN_PROGRESS' : 'COMPLETED',
      create_time: isoTime(logJob.started),
    },
  };
}

export async function gatewaysOf({
  core,
  tenant,
}: {
  core: Core;
  tenant: { key: string };
}): Promise<Gateway[]> {
  return (await heldGateways(core, tenant.key)).map(shown);
}
