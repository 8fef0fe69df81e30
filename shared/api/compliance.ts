/** Configuration benchmarks, and how devices do against them. Rows count from 0. */
import { declareCall } from './call';
import { wholePageOf, type Page, type SearchAnswer, type SearchBody } from './search';

const BASE = '/compliance/assessment/api/v1/orgs/{org}';
const SET = `${BASE}/benchmark_sets/{setId}`;
const OURS = '/merlon/v1/orgs/{org}/compliance';
const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'complianceAssessment.data:READ',
  needsCloud: true,
} as const;
const searches = { ...reads, method: 'POST' } as const;
const updates = { ...reads, access: 'write', permission: 'complianceAssessment.data:UPDATE' } as const;
const runs = { ...updates, method: 'POST', permission: 'complianceAssessment.data:EXECUTE' } as const;

export const MAX_SET_NAME = 128;
export const MAX_EXCLUSION_REASON = 500;
export const MAX_CHANGED_AT_ONCE = 1000;
export const UNACKNOWLEDGED_DAYS = 30;

export type ComplianceSearch = Pick<SearchBody, 'query' | 'start' | 'rows' | 'sort'>;

type OfSet = { setId: string };
type Search<Row> = { body: ComplianceSearch; answer: SearchAnswer<Row>; result: Page<Row> };

export interface SupportedSystem {
  os_type?: string;
  os_name: string;
  cis_version?: string;
}

export interface BenchmarkSet {
  id: string;
  name: string;
  enabled: boolean;
  /** `Default`, or `Custom` for a clone. */
  type?: string;
  version?: string;
  os_family?: string;
  bundle_name?: string;
  supported_os_info?: SupportedSystem[] | null;
  created_by?: string | null;
  updated_by?: string | null;
  create_time?: string;
  update_time?: string;
  release_time?: string;
}

export const searchBenchmarkSets = declareCall<Search<BenchmarkSet>>({
  ...searches,
  path: `${BASE}/benchmark_sets/_search`,
  read: wholePageOf,
});

export const cloneBenchmarkSet = declareCall<{
  params: OfSet;
  body: { benchmark_name: string };
  answer: BenchmarkSet;
}>({ ...updates, method: 'POST', path: `${SET}/_clone` });

export const SET_ACTIONS = ['ENABLE', 'DISABLE', 'REASSESS'] as const;
export type SetAction = (typeof SET_ACTIONS)[number];

/** It can fail inside a 200. The gateway turns that into an error. */
export interface ActionAnswer {
  status_code?: string;
  message?: string;
}

export const actOnBenchmarkSet = declareCall<{
  params: OfSet;
  body: { action: SetAction };
  answer: ActionAnswer;
}>({ ...runs, path: `${SET}/actions` });

export interface BenchmarkSection {
  section_id: string;
  section_name: string;
  /** It can name a section that is not listed. */
  parent_id: string | null;
}

export const listSections = declareCall<{
  params: OfSet;
  answer: BenchmarkSection[];
  result: BenchmarkSection[];
}>({ ...reads, method: 'GET', path: `${SET}/sections`, read: (sections) => [...sections] });

export interface BenchmarkRule {
  id: string;
  rule_name: string;
  enabled: boolean;
  section_id: string;
  section_name: string;
}

export interface RuleDetails extends BenchmarkRule {
  description?: string | null;
  rationale?: string | null;
  impact?: string | null;
  remediation?: { procedure?: string | null; steps?: string | null } | null;
  profile?: string[] | null;
  supported_os_info?: SupportedSystem[] | null;
}

export const searchBenchmarkRules = declareCall<Search<BenchmarkRule> & { params: OfSet }>({
  ...searches,
  path: `${SET}/rules/_search`,
  read: wholePageOf,
});

export const getBenchmarkRule = declareCall<{ params: OfSet & { ruleId: string }; answer: RuleDetails }>({
  ...reads,
  method: 'GET',
  path: `${SET}/rules/{ruleId}`,
});

export const switchBenchmarkRules = declareCall<{
  params: OfSet;
  body: { rule_id: string; enabled: boolean }[];
  answer: BenchmarkRule[];
}>({ ...updates, method: 'PUT', path: `${SET}/rules` });

export interface DeviceResult {
  device_id: number;
  device_name: string;
  os_version?: string | null;
  deployment_type?: string | null;
  compliance_percentage: number | null;
  last_assess_time?: string | null;
  excluded_on?: string | null;
  excluded_by?: string | null;
  reason?: string | null;
}

export const searchDeviceResults = declareCall<Search<DeviceResult> & { params: OfSet }>({
  ...searches,
  path: `${SET}/compliance/devices/_search`,
  read: wholePageOf,
});

export interface RuleResult {
  rule_id: string;
  rule_name: string;
  section_id: string;
  section_name: string;
  compliant_assets: number;
  non_compliant_assets: number;
  profile?: string[] | null;
}

export const searchRuleResults = declareCall<Search<RuleResult> & { params: OfSet }>({
  ...searches,
  path: `${SET}/compliance/rules/_search`,
  read: wholePageOf,
});

export interface RuleOnDevice extends BenchmarkRule {
  compliance_result: boolean | null;
  /** What the sensor found. */
  message?: string | null;
}

export const searchRulesOnDevice = declareCall<
  Search<RuleOnDevice> & { params: OfSet & { deviceId: number } }
>({
  ...searches,
  path: `${SET}/compliance/devices/{deviceId}/rules/_search`,
  read: wholePageOf,
});

export interface DeviceOnRule extends Pick<DeviceResult, 'device_id' | 'device_name' | 'os_version'> {
  compliance_result: boolean | null;
}

export const searchDevicesOnRule = declareCall<Search<DeviceOnRule> & { params: OfSet & { ruleId: string } }>(
  {
    ...searches,
    path: `${SET}/compliance/rules/{ruleId}/devices/_search`,
    read: wholePageOf,
  },
);

export const DEVICE_ACTIONS = ['REASSESS', 'EXCLUDE', 'INCLUDE'] as const;
export type DeviceAction = (typeof DEVICE_ACTIONS)[number];

/** As the vendor's SDK sends them. Its API guide speaks of excluding and including, so both spellings are taken. */
export const SDK_ACTIONS = { REASSESS: 'REASSESS', EXCLUDE: 'DISABLE', INCLUDE: 'ENABLE' } as const;

export const actOnAssessedDevices = declareCall<{
  params: OfSet;
  body: { action: DeviceAction | SetAction; device_ids: number[]; reason?: string };
  answer: ActionAnswer;
}>({ ...runs, path: `${SET}/compliance/device_actions` });

export interface BundleVersions {
  old_version: string;
  new_version: string;
}

export interface BundleUpdate extends BundleVersions {
  bundle_id: string;
  bundle_name?: string;
  release_time?: string;
}

/** Those of the last 30 days that nobody has acknowledged. */
export const listBundleUpdates = declareCall<{ answer: { results: BundleUpdate[] }; result: BundleUpdate[] }>(
  {
    ...reads,
    method: 'GET',
    path: `${BASE}/bundles/updates`,
    read: ({ results }) => [...results],
  },
);

export interface RuleDifference {
  rule_id: string;
  rule_name: string;
  section_name?: string;
  /** `ADDED`, `REMOVED` or `MODIFIED`. */
  change: string;
  fields?: { name: string; old_value: string; new_value: string }[];
}

type OfBundle = { params: { bundleId: string }; body: BundleVersions };

export const diffBundle = declareCall<
  OfBundle & { answer: { results: RuleDifference[] }; result: RuleDifference[] }
>({
  ...searches,
  path: `${BASE}/bundles/{bundleId}/_diff`,
  read: ({ results }) => [...results],
});

export const acknowledgeBundle = declareCall<OfBundle & { answer: undefined }>({
  ...updates,
  method: 'POST',
  path: `${BASE}/bundles/{bundleId}/_ack`,
});

export interface ScanSettings {
  /** A recurrence rule of RFC 5545. */
  scan_schedule: string;
  scan_timezone: string;
}

export const getScanSettings = declareCall<{ answer: Partial<ScanSettings> }>({
  ...reads,
  method: 'GET',
  path: `${BASE}/settings`,
});

export const setScanSettings = declareCall<{ body: ScanSettings; answer: ScanSettings }>({
  ...updates,
  method: 'PUT',
  path: `${BASE}/settings`,
});

// Merlon answers the rest from the public searches above, since the vendor publishes no form for them.

export interface SetSummary {
  set_id: string;
  /** Assessed, and not excluded. */
  devices: number;
  excluded: number;
  fully_compliant: number;
  /** The mean over those devices. */
  compliance_percentage: number | null;
  last_assess_time: string | null;
  /** The set has more devices than a search reaches. */
  is_partial: boolean;
}

export const summarizeCompliance = declareCall<{
  /** `devices` counts each device once, over the enabled sets. */
  answer: { results: SetSummary[]; devices: number };
}>({ ...reads, home: 'merlon', method: 'GET', path: `${OURS}/summary` });

type Export<Body> = {
  params: OfSet;
  query: { time_zone?: string };
  body: Body;
  answer: AsyncIterable<string>;
  result: Blob;
};

const downloads = { ...searches, home: 'merlon', download: true } as const;

export const exportDeviceResults = declareCall<Export<Pick<ComplianceSearch, 'query' | 'sort'>>>({
  ...downloads,
  path: `${OURS}/{setId}/devices/_export`,
});

/** With `rule_ids`, the file has those rules, in that order. */
export const exportRuleResults = declareCall<Export<{ rule_ids?: string[] }>>({
  ...downloads,
  path: `${OURS}/{setId}/rules/_export`,
});
