/** The machines that have a sensor, or are about to. */
import { declareCall } from './call';
import type { Job } from './jobs';
import {
  pageOf,
  readFacets,
  withoutNulls,
  type Facet,
  type FacetBody,
  type Page,
  type SearchAnswer,
  type SearchBody,
  type SearchFilter,
  type WithNulls,
} from './search';

const reads = { access: 'read', scope: 'tenant', home: 'tenant', permission: 'device:READ' } as const;
const DEVICES = '/appservices/v6/orgs/{org}/devices';

export const DEPLOYMENT_TYPES = ['ENDPOINT', 'VDI', 'WORKLOAD', 'AWS', 'AZURE', 'GCP'] as const;
export type DeploymentType = (typeof DEPLOYMENT_TYPES)[number];

/** Where a virtual machine runs. Devices and machines without a sensor name these alike. */
export interface Hosting {
  appliance_uuid?: string;
  vcenter_name?: string;
  vcenter_host_url?: string;
  vcenter_uuid?: string;
  datacenter_name?: string;
  cluster_name?: string;
  esx_host_name?: string;
  cloud_provider_account_id?: string;
  cloud_provider_resource_id?: string;
  /** Each is `name##value`. */
  cloud_provider_tags?: string[];
  auto_scaling_group_name?: string;
  virtual_private_cloud_id?: string;
  region?: string;
  availability_zone?: string;
  subnet_id?: string;
  security_group_id?: string[];
  instance_type?: string;
  instance_state?: string;
  image_name?: string;
}

export interface Device extends Hosting {
  id: number;
  name: string;
  /** Of its registration. As a criterion, `status` also takes conditions such as `QUARANTINE`. */
  status?: string;
  deployment_type?: string;
  os?: string;
  os_version?: string;
  login_user_name?: string;
  /** Who installed the sensor. */
  email?: string;
  policy_id?: number;
  policy_name?: string;
  /** Its policy was chosen by hand, which wins over its groups. */
  policy_override?: boolean;
  target_priority?: string;
  asset_group?: { id: string; name: string; membership_type?: string }[];
  quarantined?: boolean;
  passive_mode?: boolean;
  sensor_version?: string;
  sensor_kit_type?: string;
  sensor_out_of_date?: boolean;
  sensor_pending_update?: boolean;
  sensor_states?: string[];
  scan_status?: string;
  scan_last_action_time?: string;
  scan_last_complete_time?: string;
  last_contact_time?: string;
  registered_time?: string;
  deregistered_time?: string;
  last_internal_ip_address?: string;
  last_external_ip_address?: string;
  last_location?: string;
  mac_address?: string;
  vm_name?: string;
  golden_device_id?: number | string;
  golden_device_status?: string;
  nsx_enabled?: boolean;
  nsx_distributed_firewall_policy?: string;
  /** The gateway withholds these two from whoever may not see them. */
  activation_code?: string;
  uninstall_code?: string;
  activation_code_expiry_time?: string;
  /** Names the invitation of a device that is pending. */
  device_owner_id?: number;
  organization_id?: number;
}

export type WireDevice = WithNulls<Device> & { id: number; target_priority_type?: string };

export function readDevice(wire: WireDevice): Device {
  if (typeof wire.id !== 'number') throw new TypeError('It has no id.');
  return {
    target_priority: wire.target_priority_type,
    ...withoutNulls<Device>(wire),
    id: wire.id,
    // A device that was invited has no name until its sensor registers.
    name: wire.name || wire.email || `#${wire.id}`,
  };
}

/** There is no time range: `last_contact_time` is a criterion. */
export type DeviceFilter = Omit<SearchFilter, 'time_range'>;

/** `start` counts from 1. */
export const searchDevices = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<WireDevice>;
  result: Page<Device>;
}>({
  ...reads,
  method: 'POST',
  path: `${DEVICES}/_search`,
  read: (answer) => pageOf(answer, readDevice),
});

const ENUM_FACETS = ['status', 'os', 'deployment_type'];

export const facetDevices = declareCall<{
  body: FacetBody;
  answer: { results?: Facet[]; terms?: Facet[] };
  result: Facet[];
}>({
  ...reads,
  method: 'POST',
  path: `${DEVICES}/_facet`,
  read({ results, terms }) {
    const facets = results ?? terms;
    if (!facets) throw new TypeError('It has no facets.');
    return readFacets(facets).map(({ field, values }) => ({
      field,
      values: values.map((value) =>
        ENUM_FACETS.includes(field) ? { ...value, id: value.id.toUpperCase() } : value,
      ),
    }));
  },
});

export const getDevice = declareCall<{ params: { deviceId: number }; answer: WireDevice; result: Device }>({
  ...reads,
  method: 'GET',
  path: `${DEVICES}/{deviceId}`,
  read: readDevice,
});

export const exportDevices = declareCall<{
  body: SearchBody & { format: 'CSV' };
  answer: Pick<Job, 'id'>;
  result: string;
}>({
  ...reads,
  method: 'POST',
  path: `${DEVICES}/_export`,
  startsWork: true,
  read: ({ id }) => String(id),
});
