/** The inventory's pages, and the request behind each. Whoever counts with these counts what the link opens. */
import type { DeploymentType, DeviceFilter } from '../api/devices';
import type { Feature } from '../api/permissions';
import type { Destination } from './address';
import { ALL_TIME, type Filters, type SearchState } from './state';

/** By their names in addresses. */
export const FLEETS = {
  all: undefined,
  endpoints: 'ENDPOINT',
  vdis: 'VDI',
  workloads: 'WORKLOAD',
  aws: 'AWS',
  azure: 'AZURE',
  gcp: 'GCP',
} as const satisfies Record<string, DeploymentType | undefined>;

export type Fleet = keyof typeof FLEETS;

/** Those whose machines are known even without a sensor. */
export const VIRTUAL_FLEETS = ['vdis', 'workloads', 'aws', 'azure', 'gcp'] as const;
export type VirtualFleet = (typeof VIRTUAL_FLEETS)[number];

/** What each one's own view needs. A device that has a sensor is under `all` whatever is licensed. */
export const FLEET_FEATURES: Record<VirtualFleet, Feature> = {
  vdis: 'VDI',
  workloads: 'WORKLOAD',
  aws: 'PUBLIC_CLOUD',
  azure: 'PUBLIC_CLOUD',
  gcp: 'PUBLIC_CLOUD',
};

export const WITHOUT_SENSOR = 'not-enabled';

/** Every view of the inventory, such as `aws` or `aws/not-enabled`. */
export const INVENTORY_VIEWS = [
  ...Object.keys(FLEETS),
  ...VIRTUAL_FLEETS.map((fleet) => `${fleet}/${WITHOUT_SENSOR}`),
];

/** Values of a device's `status` criterion and facet. A device can have several. */
export const HEALTH_STATUSES = [
  'ACTIVE',
  'INACTIVE',
  'SENSOR_OUTOFDATE',
  'QUARANTINE',
  'BYPASS',
  'ERROR',
  'PENDING',
  'DEREGISTERED',
] as const;

export type FleetSearch = Partial<Pick<SearchState, 'query' | 'criteria' | 'exclusions'>>;

export function toInventory(view: string, state?: FleetSearch): Destination {
  return { page: view === 'all' ? 'inventory' : `inventory/${view}`, state };
}

export function toDevices(criteria: Filters = {}, fleet: Fleet = 'all'): Destination {
  return toInventory(fleet, { criteria });
}

export function toMachinesWithoutSensor(fleet: VirtualFleet, criteria: Filters = {}): Destination {
  return toInventory(`${fleet}/${WITHOUT_SENSOR}`, { criteria });
}

export function toDevice(id: number | string): Destination {
  return { page: 'device', params: { id: String(id) } };
}

export function toLiveResponse(deviceId: number | string): Destination {
  return { page: 'live-response', params: { deviceId: String(deviceId) } };
}

export function toInbox(criteria: Filters = {}): Destination {
  return {
    page: 'settings/inbox',
    state: Object.keys(criteria).length > 0 ? { criteria, time_range: ALL_TIME } : undefined,
  };
}

const NUMERIC_CRITERIA = ['id', 'policy_id'];

export function deviceFilter(
  { query, criteria = {}, exclusions }: FleetSearch,
  fleet: Fleet = 'all',
): DeviceFilter {
  const typed = Object.entries(criteria).map(([field, values]) => {
    const isNumeric = NUMERIC_CRITERIA.includes(field) && values.every((value) => /^\d+$/.test(value));
    return [field, isNumeric ? values.map(Number) : values] as const;
  });
  const type = FLEETS[fleet];
  return {
    query: query?.trim() || undefined,
    criteria: { ...Object.fromEntries(typed), ...(type && { deployment_type: [type] }) },
    exclusions,
  };
}

/** The vendor also lists machines whose sensor is installed, which belong among the devices. */
export function resourceFilter(
  { query, criteria, exclusions }: FleetSearch,
  fleet: VirtualFleet,
): DeviceFilter {
  return {
    query: query?.trim() || undefined,
    criteria: { ...criteria, deployment_type: [FLEETS[fleet]] },
    exclusions: {
      ...exclusions,
      installation_status: [...(exclusions?.installation_status ?? []), 'SUCCESS'],
    },
  };
}
