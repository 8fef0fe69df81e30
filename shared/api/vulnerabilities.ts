/** Vulnerability assessment. Rows count from 0, and a criterion is an operator with a value, not a list. */
import { declareCall } from './call';
import { wholePageOf, type Page, type SearchAnswer, type Sort } from './search';

const BASE = '/vulnerability/assessment/api/v1';
const ORG = `${BASE}/orgs/{org}`;
const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'vulnerabilityAssessment.data:READ',
  needsCloud: true,
} as const;
const searches = { ...reads, method: 'POST' } as const;
const writes = { ...searches, access: 'write', permission: 'vulnerabilityAssessment.data:EXECUTE' } as const;

/** The worst comes first. */
export const VULNERABILITY_SEVERITIES = ['CRITICAL', 'IMPORTANT', 'MODERATE', 'LOW'] as const;
export type VulnerabilitySeverity = (typeof VULNERABILITY_SEVERITIES)[number];

export const VISIBILITIES = ['ACTIVE', 'DISMISSED'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** `OTHER` needs notes. */
export const DISMISS_REASONS = [
  'FALSE_POSITIVE',
  'RESOLUTION_DEFERRED',
  'NON_ISSUE',
  'NON_CRITICAL_ASSET',
  'UNDER_RESOLUTION',
  'OTHER',
] as const;
export type DismissReason = (typeof DISMISS_REASONS)[number];
export const MAX_DISMISS_NOTES_LENGTH = 1000;

export const OPERATORS = [
  'EQUALS',
  'NOT_EQUALS',
  'GREATER_THAN',
  'LESS_THAN',
  'IS_NULL',
  'IS_NOT_NULL',
  'IS_TRUE',
  'IS_FALSE',
  'IN',
  'NOT_IN',
  'LIKE',
] as const;

export interface Condition {
  operator: (typeof OPERATORS)[number];
  value?: string | number | boolean | (string | number)[] | null;
}

export interface AssessmentFilter {
  query?: string | null;
  criteria?: Record<string, Condition> | null;
}

export interface AssessmentSearch extends AssessmentFilter {
  start?: number | null;
  rows?: number | null;
  sort?: Sort[] | null;
}

export interface OsInfo {
  os_type?: string | null;
  os_name?: string | null;
  os_version?: string | null;
  os_arch?: string | null;
}

export interface ProductInfo {
  vendor?: string | null;
  product?: string | null;
  version?: string | null;
  release?: string | null;
  arch?: string | null;
}

/** Lists leave the scores and the signs of exploitation null, unless asked with `dataForExport`. */
export interface Cve {
  cve_id: string;
  cve_description?: string | null;
  risk_meter_score?: number | null;
  severity?: string | null;
  fixed_by?: string | null;
  solution?: string | null;
  /** When it was published. */
  created_at?: string | null;
  nvd_link?: string | null;
  easily_exploitable?: boolean | null;
  malware_exploitable?: boolean | null;
  active_internet_breach?: boolean | null;
  cvss_score?: number | null;
  cvss_vector?: string | null;
  cvss_v3_score?: number | null;
  cvss_v3_vector?: string | null;
}

/** One CVE in one version of a product on one operating system. */
export interface Vulnerability {
  os_product_id: string;
  /** `OS` or `APP`. */
  category?: string | null;
  os_info?: OsInfo | null;
  product_info?: ProductInfo | null;
  vuln_info: Cve;
  device_count: number;
  affected_assets?: string[] | null;
  /** The rest are of its dismissal. */
  rule_id?: number | null;
  dismissed?: boolean | null;
  dismiss_reason?: string | null;
  notes?: string | null;
  created_by?: string | null;
  created_at?: string | null;
  updated_by?: string | null;
  updated_at?: string | null;
}

export interface Assessed {
  os_info?: OsInfo | null;
  sync_type?: string | null;
  sync_status?: string | null;
  last_sync_ts?: string | null;
}

export interface VulnerableAsset extends Assessed {
  device_id: number;
  name: string;
  /** Its deployment type. */
  type?: string | null;
  vm_id?: string | null;
  vuln_count: number;
  /** The highest that it has. */
  severity?: string | null;
  highest_risk_score?: number | null;
  cve_ids?: string[] | null;
}

export interface OsCounts {
  monitored_assets: number;
  vuln_assets_count: number;
  /** Each vulnerability once for every device that has it. */
  total_vuln_count: number;
  os_vuln_count: number;
  products_vuln_count: number;
}

export interface SeverityCounts {
  vuln_assets_count: number;
  /** The rows of the vulnerability search. */
  vuln_count: number;
  total_vuln_count: number;
  asset_summary?: Record<string, OsCounts>;
}

export interface SeveritySummary {
  vulnerabilities: number;
  assets: number;
  byOs: [os: string, vulnerabilities: number][];
}

export type VulnerabilitySummary = Record<VulnerabilitySeverity | 'ALL', SeveritySummary> & {
  monitored: number;
};

function readCounts(counts: SeverityCounts | undefined): SeveritySummary {
  return {
    vulnerabilities: counts?.vuln_count ?? 0,
    assets: counts?.vuln_assets_count ?? 0,
    byOs: Object.entries(counts?.asset_summary ?? {}).map(([os, found]) => [
      os,
      found.os_vuln_count + found.products_vuln_count,
    ]),
  };
}

export function readVulnerabilities(answer: SearchAnswer<Vulnerability>): Page<Vulnerability> {
  if (answer.results.some((row) => !row.vuln_info.cve_id)) throw new TypeError('A row names no CVE.');
  return wholePageOf(answer);
}

/** Left out, it is `ACTIVE`. */
export type Visible = { vulnerabilityVisibility?: Visibility };
export type ListQuery = Visible & { dataForExport?: string };

export const summarizeVulnerabilities = declareCall<{
  /** `deploymentType` can be several, with commas between. */
  query: Visible & { deploymentType?: string; severity?: VulnerabilitySeverity };
  answer: { monitored_assets: number; severity_summary: Record<string, SeverityCounts> };
  result: VulnerabilitySummary;
}>({
  ...reads,
  method: 'GET',
  path: `${ORG}/vulnerabilities/summary`,
  read: ({ monitored_assets, severity_summary: counts }) => ({
    monitored: monitored_assets,
    ALL: readCounts(counts.ALL),
    CRITICAL: readCounts(counts.CRITICAL),
    IMPORTANT: readCounts(counts.IMPORTANT),
    MODERATE: readCounts(counts.MODERATE),
    LOW: readCounts(counts.LOW),
  }),
});

interface Listing<Row> {
  query: ListQuery;
  body: AssessmentSearch;
  answer: SearchAnswer<Row>;
  result: Page<Row>;
}

export const searchVulnerabilities = declareCall<Listing<Vulnerability>>({
  ...searches,
  path: `${ORG}/devices/vulnerabilities/_search`,
  read: readVulnerabilities,
});

export const searchVulnerableAssets = declareCall<Listing<VulnerableAsset>>({
  ...searches,
  path: `${ORG}/devices/vulnerabilities/summary/_search`,
  read: wholePageOf,
});

/** It names no tenant in its path. */
export const getCve = declareCall<{ params: { cveId: string }; answer: Cve; result: Cve }>({
  ...reads,
  method: 'GET',
  path: `${BASE}/vulnerabilities/{cveId}`,
  read(cve) {
    if (!cve.cve_id) throw new TypeError('It names no CVE.');
    return cve;
  },
});

export interface AffectedDevice {
  device_id: number;
  name: string;
  vm_id?: string | null;
}

export const listAffectedDevices = declareCall<{
  params: { cveId: string };
  query: Visible;
  body: AssessmentSearch & { os_product_id?: string | null };
  answer: SearchAnswer<AffectedDevice>;
  result: Page<AffectedDevice>;
}>({ ...searches, path: `${ORG}/vulnerabilities/{cveId}/devices`, read: wholePageOf });

type OfDevice = { params: { deviceId: number } };

export interface DeviceAssessment extends Assessed {
  monitored?: boolean | null;
  os_compatible?: boolean | null;
  sensor_compatible?: boolean | null;
  severity_counts?: Partial<Record<Lowercase<VulnerabilitySeverity>, number>> | null;
}

export const getDeviceAssessment = declareCall<
  OfDevice & { query: { deploymentType?: string }; answer: DeviceAssessment }
>({ ...reads, method: 'GET', path: `${ORG}/devices/{deviceId}/vulnerabilities/summary` });

export const searchDeviceVulnerabilities = declareCall<OfDevice & Listing<Vulnerability>>({
  ...searches,
  path: `${ORG}/devices/{deviceId}/vulnerabilities/_search`,
  read: readVulnerabilities,
});

export const reassessDevice = declareCall<
  OfDevice & { body: { action_type: 'REFRESH' }; answer: { device_id: number; created_at: string } }
>({ ...writes, path: `${ORG}/devices/{deviceId}/device_actions` });

/** A dismissal names its product and deployment types in `criteria`. The other two name `rule_ids`. */
export interface DismissalChange {
  action_type: 'DISMISS' | 'DISMISS_EDIT' | 'UNDISMISS';
  criteria?: { os_product_id?: Condition; deployment_type?: Condition } | null;
  dismiss_reason?: DismissReason | null;
  notes?: string | null;
  rule_ids?: number[] | null;
}

export interface DismissalOutcome {
  rule_id?: number | null;
  /** A refusal can come inside a 200. */
  error_code?: string | null;
}

export const changeDismissal = declareCall<{
  params: { cveId: string };
  body: DismissalChange;
  answer: { results: DismissalOutcome[] };
}>({ ...writes, path: `${ORG}/vulnerabilities/{cveId}/actions` });

/** The result is a job id. The vendor does not sort an export. */
interface Export {
  query: Visible & { async?: string };
  body: AssessmentFilter;
  answer: { jobId: number | string };
  result: string;
}

const exportsByJob = { ...searches, startsWork: true };

export const exportVulnerabilities = declareCall<Export>({
  ...exportsByJob,
  path: `${ORG}/devices/vulnerabilities/export`,
  read: ({ jobId }) => jobId.toString(),
});

export const exportVulnerableAssets = declareCall<Export>({
  ...exportsByJob,
  path: `${ORG}/devices/vulnerabilities/summary/export`,
  read: ({ jobId }) => jobId.toString(),
});

/** One version of a product on one operating system, with its vulnerabilities added up. */
export interface VulnerableProduct extends Pick<Vulnerability, 'os_product_id' | 'os_info' | 'product_info'> {
  severity: string | undefined;
  highest_risk_score: number;
  vuln_count: number;
  critical_count: number;
  /** Of its most widespread vulnerability. */
  device_count: number;
}

const PRODUCTS = '/merlon/v1/orgs/{org}/vulnerable-products';

/** The vendor has no such list, so Merlon adds it up from the 10,000 riskiest vulnerabilities, and gives it whole. */
export const listVulnerableProducts = declareCall<{
  query: Visible;
  body: AssessmentFilter;
  answer: { results: VulnerableProduct[]; vulnerabilities_left_out: number };
}>({ ...searches, home: 'merlon', path: `${PRODUCTS}/_search` });

export const exportVulnerableProducts = declareCall<{
  query: Visible;
  body: AssessmentFilter;
  answer: AsyncIterable<Uint8Array | string>;
  result: Blob;
}>({ ...searches, home: 'merlon', path: `${PRODUCTS}/_export`, download: true });
