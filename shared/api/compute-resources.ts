/** The virtual machines that an appliance or a cloud account reports, and installing sensors on them. */
import { declareCall } from './call';
import type { DeploymentType, Hosting } from './devices';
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

const tenant = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const reads = { ...tenant, method: 'POST', access: 'read', permission: 'workloads.vcenter.vm:READ' } as const;
const RESOURCES = '/lcm/view/v2/orgs/{org}/compute_resources';

export interface ComputeResource extends Hosting {
  id: string;
  name: string;
  deployment_type?: string;
  /** vSphere machines call it `created_at`. */
  create_time?: string;
  installation_status?: string;
  installation_status_code?: string;
  /** vSphere machines call it `ip_address`. */
  internal_ip?: string;
  external_ip?: string;
  platform?: string;
  platform_details?: string;
  uuid?: string;
  host_name?: string;
  eligibility?: string;
  /** Why a sensor cannot be installed, in the vendor's words. */
  eligibility_code?: string[];
  os_type?: string;
  os_description?: string;
  os_architecture?: string;
  vmwaretools_version?: string;
}

export type WireResource = WithNulls<ComputeResource> & { created_at?: string; ip_address?: string };

export function readResource(wire: WireResource): ComputeResource {
  if (!wire.id) throw new TypeError('It has no id.');
  return {
    create_time: wire.created_at,
    internal_ip: wire.ip_address,
    ...withoutNulls<ComputeResource>(wire),
    id: String(wire.id),
    name: wire.name || wire.cloud_provider_resource_id || String(wire.id),
  };
}

/** `start` counts from 0. */
export const searchResources = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<WireResource>;
  result: Page<ComputeResource>;
}>({
  ...reads,
  path: `${RESOURCES}/_search`,
  read: (answer) => pageOf(answer, readResource),
});

export const facetResources = declareCall<{ body: FacetBody; answer: { terms: Facet[] }; result: Facet[] }>({
  ...reads,
  path: `${RESOURCES}/_facet`,
  read: ({ terms }) => readFacets(terms),
});

/** How many different values each field has. */
export const summarizeResources = declareCall<{
  body: SearchFilter & { summary_fields: string[] };
  answer: { summaries: { field: string; count: number }[] };
  result: Map<string, number>;
}>({
  ...reads,
  path: `${RESOURCES}/_summarize`,
  read: ({ summaries }) => new Map(summaries.map(({ field, count }) => [field, count])),
});

export const exportResources = declareCall<{
  body: SearchBody & { format: 'CSV' };
  answer: { jobId: number | string };
  result: string;
}>({
  ...reads,
  path: `${RESOURCES}/_search/download`,
  startsWork: true,
  read: ({ jobId }) => String(jobId),
});

export interface ApplianceComponent {
  uuid: string;
  name?: string;
  type?: string;
  status?: string;
  version?: string;
}

export function isApplianceOffline({ status = '' }: ApplianceComponent): boolean {
  return /^(OFFLINE|DISCONNECTED|INACTIVE|DOWN)$/i.test(status);
}

export const searchApplianceComponents = declareCall<{
  body: { criteria: { type: string[]; uuid?: string[] }; rows?: number };
  answer: SearchAnswer<ApplianceComponent>;
  result: ApplianceComponent[];
}>({
  ...reads,
  path: '/applianceservice/v2/orgs/{org}/gateway/components/_search',
  permission: 'appliances.registration:READ',
  read: ({ results }) => [...results],
});

const installs = { ...tenant, permission: 'workloads.vcenter.vm_sensor_install:EXECUTE' } as const;

/** An INI file. It holds the company code, with which anyone can register a sensor. */
export const getConfigTemplate = declareCall<{ query: { deployment_type?: DeploymentType }; answer: string }>(
  {
    ...installs,
    method: 'GET',
    path: '/lcm/v1/orgs/{org}/sensor/config_template',
    access: 'read',
    text: true,
  },
);

export interface SensorType {
  device_type: string;
  architecture: string;
  type: string;
  version: string;
}

export interface InstallOutcome {
  type: string;
  code: string;
}

export const INSTALL_ACCEPTED = 'INSTALL_SENSOR_REQUEST_PROCESSED';
export const MAX_INSTALLS_AT_ONCE = 1000;

/** A refusal can come inside a 200. The result lists the codes of what went wrong. */
export const installSensors = declareCall<{
  body: {
    action_type: 'INSTALL';
    install_request: {
      compute_resources: { resource_manager_id: string; compute_resource_id: string }[];
      sensor_types: SensorType[];
    };
    file?: string;
  };
  answer: InstallOutcome | InstallOutcome[];
  result: { isAccepted: boolean; problems: string[] };
}>({
  ...installs,
  method: 'POST',
  path: '/lcm/v1/orgs/{org}/workloads/actions',
  access: 'write',
  form({ action_type, install_request, file = '' }) {
    const form = new FormData();
    form.set('action_type', action_type);
    const request = new Blob([JSON.stringify(install_request)], { type: 'application/json' });
    form.set('install_request', request, 'request.json');
    form.set('file', new Blob([file], { type: 'text/plain' }), 'config.ini');
    return form;
  },
  read(answer) {
    const codes = [answer].flat().flatMap(({ code }) => code.split(/\s*,\s*/));
    return {
      isAccepted: codes.includes(INSTALL_ACCEPTED),
      problems: codes.filter((code) => code !== INSTALL_ACCEPTED),
    };
  },
});
