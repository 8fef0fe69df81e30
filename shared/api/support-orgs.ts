/** The operator's calls about organisations. Each names its organisation itself, whichever tenant the page is in. */
import { declareCall } from './call';
import type { Feature } from './permissions';
import type { TenantKind } from './rights';
import type { SensorKit } from './sensor-kits';

const ORGS = '/adminServices/v5/orgs';
const ORG = `${ORGS}/{orgId}`;
const reads = { method: 'GET', access: 'read', scope: 'server', home: 'merlon' } as const;
const posts = { ...reads, method: 'POST', access: 'write' } as const;
const deletes = { ...posts, method: 'DELETE' } as const;

export const MODES = ['TRIAL', 'PAID'] as const;
export const ORG_STATUSES = ['ACTIVE', 'TRIAL_ENDED', 'DEPROVISIONING'] as const;
export const MAX_ORG_ROWS = 200;
export const MAX_CANARY_BYTES = 256 * 1024;
export const MAX_CANARIES = 10;

/** As `masquerade` in the switch of tenant, it has the switch recorded in that tenant's own trail. */
export const AS_SUPPORT = 'support';

export interface Organisation {
  org_id: number;
  org_key: string;
  name: string;
  domain?: string;
  kind: TenantKind;
  mode: (typeof MODES)[number];
  status: (typeof ORG_STATUSES)[number];
  /** It is one of the demo's own tenants, which cannot be deprovisioned. */
  is_built_in: boolean;
}

export interface Identity extends Organisation {
  manager?: { org_id: number; name: string };
  customers: number;
  /** Those whose home it is. */
  people: number;
  api_keys: number;
}

type OfOrg = { orgId: number };
type Empty = Record<string, unknown>;

export const searchOrgs = declareCall<{
  query: { q?: string; org_mode?: string; org_status?: string; fromRow?: number; maxRows?: number };
  answer: { organizations: Organisation[]; numHits: number };
}>({ ...reads, path: ORGS });

/** It makes an empty local tenant on trial, entitled to nothing. The key is made up unless given. */
export const createOrg = declareCall<{
  body: { domain: string; name?: string; org_key?: string };
  answer: Organisation;
}>({ ...posts, path: ORGS });

export const updateOrg = declareCall<{
  params: OfOrg;
  body: { domain: string; name?: string };
  answer: Organisation;
}>({ ...posts, method: 'PUT', path: ORG });

export const getIdentity = declareCall<{ params: OfOrg; answer: Identity }>({
  ...reads,
  scope: 'tenant',
  permission: 'merlon.settings:READ',
  path: '/identity/v5/orgs/{orgId}',
});

export const startPaid = declareCall<{ params: OfOrg; body: Empty; answer: Organisation }>({
  ...posts,
  path: `${ORG}/settings/contract-status/PAID/START`,
});

export const endTrial = declareCall<{ params: OfOrg; body: Empty; answer: Organisation }>({
  ...posts,
  path: `${ORG}/settings/contract-status/TRIAL/END`,
});

/** Every organisation that can manage others, with those that it does. */
export const listManagers = declareCall<{
  answer: { organizations: (Organisation & { customer_keys: string[] })[] };
}>({ ...reads, path: `${ORGS}/delegations` });

const DELEGATION = `${ORG}/delegations/{msspId}`;
type OfDelegation = OfOrg & { msspId: number };

export const delegateOrg = declareCall<{ params: OfDelegation; body: Empty; answer: undefined }>({
  ...posts,
  path: DELEGATION,
});

export const undelegateOrg = declareCall<{ params: OfDelegation; answer: undefined }>({
  ...deletes,
  path: DELEGATION,
});

/** Null in an organisation's flag follows the server's. */
export interface Flag {
  featureName: Feature;
  enabled: boolean | null;
}

type Flags = { uifeatureData: Flag[] };
const SERVER_FLAGS = '/adminServices/v5/ui-feature-flags';

export const getServerFlags = declareCall<{ answer: Flags }>({ ...reads, path: SERVER_FLAGS });

/** Flags that it does not name stay as they are. */
export const setServerFlags = declareCall<{ body: Flags; answer: Flags }>({ ...posts, path: SERVER_FLAGS });

export const getOrgFlags = declareCall<{ params: OfOrg; answer: Flags }>({
  ...reads,
  path: `${ORG}/ui-feature-flags`,
});

export const setOrgFlags = declareCall<{ params: OfOrg; body: Flags; answer: Flags }>({
  ...posts,
  path: `${ORG}/ui-feature-flags`,
});

type Kits = { kits: SensorKit[] };

export function kitId({ type, version }: SensorKit): string {
  return `${type} ${version}`;
}

export const listAvailableKits = declareCall<{ answer: Kits }>({ ...reads, path: `${ORGS}/kits/available` });
export const listOrgKits = declareCall<{ params: OfOrg; answer: Kits }>({ ...reads, path: `${ORG}/kits` });

/** The body has all that are to be published. */
export const publishKits = declareCall<{ params: OfOrg; body: Kits; answer: Kits }>({
  ...posts,
  path: `${ORG}/kits`,
});

export interface Canary {
  id: string;
  name: string;
  size: number;
  sha256: string;
  create_time: string;
}

const CANARIES = `${ORG}/ransomware-config/files`;

export const listCanaries = declareCall<{ params: OfOrg; answer: { files: Canary[] } }>({
  ...reads,
  path: CANARIES,
});

export const addCanary = declareCall<{
  params: OfOrg;
  body: { name: string; base64: string };
  answer: Canary;
}>({ ...posts, path: CANARIES });

export const deleteCanary = declareCall<{ params: OfOrg & { fileId: string }; answer: undefined }>({
  ...deletes,
  path: `${CANARIES}/{fileId}`,
});

export interface Sample {
  sample_id: string;
  devices: number;
  alerts: number;
}

export interface Samples {
  samples: Sample[];
  loaded_id?: string;
  /** Why none can be loaded. */
  obstacle?: 'LINKED' | 'HAS_DATA' | 'IS_DEMO';
}

export const listSamples = declareCall<{ params: OfOrg; answer: Samples }>({
  ...reads,
  path: `${ORG}/sample-data`,
});

export const loadSample = declareCall<{
  params: OfOrg;
  query: { sample_id: string };
  body: Empty;
  answer: { records: number };
}>({ ...posts, path: `${ORG}/sample-data/load` });

/** The simulated sensor's internal settings, and the values that each takes. */
export const INTERNAL_SETTINGS = {
  LogLevel: ['ERROR', 'WARNING', 'INFO', 'DEBUG'],
  CpuLimitPercent: ['10', '25', '50', '100'],
  EventBatchSeconds: ['15', '60', '300'],
  EventCacheMegabytes: ['256', '1024', '4096'],
} as const;

export type SettingName = keyof typeof INTERNAL_SETTINGS;

/** A save gives the version that it was made against, which is 0 for the first. */
export interface Segment {
  version: number;
  settings: Partial<Record<SettingName, string>>;
}

export function orgUrn(key: string): string {
  return `psc:org:${key}`;
}

const ORG_SETTINGS = '/rules/private/v1/sensor_settings/{orgUrn}';

/** Until the first save, it is 404 `SEGMENT_NOT_FOUND_FOR_SCOPE`. */
export const getOrgSettings = declareCall<{ params: { orgUrn: string }; answer: Segment }>({
  ...reads,
  path: ORG_SETTINGS,
});

export const saveOrgSettings = declareCall<{ params: { orgUrn: string }; body: Segment; answer: Segment }>({
  ...posts,
  path: ORG_SETTINGS,
});

const POLICY_SETTINGS = '/policyservice/v1/orgs/{org}/internal_sensor_settings';

/** A policy's settings take the place of the organisation's, one by one. */
export const listPolicySettings = declareCall<{
  params: { org: string };
  answer: { results: (Segment & { policy_id: number; policy_name: string })[] };
}>({ ...reads, path: POLICY_SETTINGS });

export const savePolicySettings = declareCall<{
  params: { org: string };
  body: Segment & { policy_id: number };
  answer: Segment;
}>({ ...posts, path: POLICY_SETTINGS });
