import * as api from '../../shared/api/devices';
import type { Criteria, SearchFilter } from '../../shared/api/search';
import { notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { devicesOf, wireDevice, type StoredDevice } from '../store/fleet/devices';
import { sheetOf, startExportJob } from './export-job';

const SHEET = sheetOf(
  'device_export',
  `id name status quarantined passive_mode deployment_type os os_version login_user_name email policy_id policy_name
  target_priority sensor_version sensor_out_of_date last_contact_time registered_time last_internal_ip_address
  last_external_ip_address last_location mac_address golden_device_id golden_device_status vcenter_name cluster_name
  cloud_provider_account_id cloud_provider_resource_id auto_scaling_group_name virtual_private_cloud_id`,
  wireDevice,
);

const STATUS_SYNONYMS = new Map([
  ['BYPASS_ON', 'BYPASS'],
  ['UNINSTALLED', 'DEREGISTERED'],
  ['LIVE', 'ACTIVE'],
]);

/** The vendor's clients have several names for a status, and write a version as `windows:3.9.2.2637`. */
function inOwnTerms(criteria: Criteria | null | undefined): Criteria {
  const valuesOf = (field: string): string[] =>
    [criteria?.[field] ?? []].flat().flatMap((value) => (typeof value === 'object' ? [] : String(value)));
  const statuses = valuesOf('status').map((status) => status.toUpperCase());
  return {
    ...criteria,
    status: statuses.includes('ALL') ? [] : statuses.map((status) => STATUS_SYNONYMS.get(status) ?? status),
    sensor_version: valuesOf('sensor_version').map((version) => version.replace(/^\w+:/, '')),
  };
}

function translated<Body extends SearchFilter>(body: Body): Body {
  return { ...body, criteria: inOwnTerms(body.criteria), exclusions: inOwnTerms(body.exclusions) };
}

function wired({ tenant }: Exchange, row: StoredDevice): api.WireDevice {
  return { ...wireDevice(row), organization_id: tenant.id };
}

const devicesIn = ({ core, tenant }: Exchange): ReturnType<typeof devicesOf> =>
  devicesOf(core.database, tenant.key);

export const deviceHandlers: Handler[] = [
  answer(api.searchDevices, async (exchange) => {
    const { results, num_found } = await devicesIn(exchange).search(translated(exchange.body));
    return { results: results.map((row) => wired(exchange, row)), num_found };
  }),

  answer(api.facetDevices, async (exchange) => ({
    results: (await devicesIn(exchange).facets(translated(exchange.body))).facets,
  })),

  answer(api.getDevice, async (exchange) => {
    const id = Number(exchange.params.deviceId);
    const [row] = Number.isSafeInteger(id) ? await devicesIn(exchange).rows({ criteria: { id } }) : [];
    if (!row) throw notFound('The device');
    return wired(exchange, row);
  }),

  answer(api.exportDevices, async (exchange) => ({
    ...(await startExportJob(exchange, devicesIn(exchange), translated(exchange.body), SHEET)),
    hasFile: undefined,
  })),
];
