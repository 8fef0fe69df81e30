/** What a tenant has approved and banned, and what the vendor's cloud thinks of a file. Rows count from 0. */
import { readReputation } from './activity';
import { textOf } from './alert';
import { declareCall } from './call';
import { wholePageOf, type Page } from './search';

const OVERRIDES = '/appservices/v6/orgs/{org}/reputations/overrides';
const V5 = '/appservices/v5/orgs/{orgId}';
const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.reputations:READ',
} as const;
const writes = { ...reads, access: 'write', permission: 'org.reputations:CREATE', action: 'ban' } as const;

export const OVERRIDE_LISTS = ['BLACK_LIST', 'WHITE_LIST'] as const;
export const OVERRIDE_TYPES = ['SHA256', 'CERT', 'IT_TOOL'] as const;
export const OVERRIDE_SORTS = ['create_time', 'override_list', 'override_type'] as const;
export type OverrideList = (typeof OVERRIDE_LISTS)[number];
export type OverrideType = (typeof OVERRIDE_TYPES)[number];

export const MAX_OVERRIDE_TEXT = 1000;

export interface NewOverride {
  override_list: OverrideList;
  override_type: OverrideType;
  description?: string | null;
  sha256_hash?: string | null;
  filename?: string | null;
  signed_by?: string | null;
  certificate_authority?: string | null;
  /** `*` stands for any part of one name, and `**` for any folders. */
  path?: string | null;
  include_child_processes?: boolean | null;
}

export interface Override extends NewOverride {
  id: string;
  created_by?: string;
  create_time?: string;
}

/** The member that says what each type of override is about. */
export const SUBJECT_MEMBERS = { SHA256: 'sha256_hash', CERT: 'signed_by', IT_TOOL: 'path' } as const;

export function subjectOf(override: NewOverride): string {
  return override[SUBJECT_MEMBERS[override.override_type]] ?? '';
}

/** Two overrides with the same key are about the same thing, whichever lists they are on. */
export function overrideKeyOf(override: NewOverride): string {
  return [override.override_type, subjectOf(override), override.certificate_authority ?? '']
    .join('\n')
    .toLowerCase();
}

export interface OverrideSearch {
  query?: string | null;
  /** Each is one value, not a list. */
  criteria?: { override_list?: OverrideList | null; override_type?: OverrideType | null } | null;
  start?: number | null;
  rows?: number | null;
  sort_field?: (typeof OVERRIDE_SORTS)[number] | null;
  sort_order?: 'ASC' | 'DESC' | null;
}

export const searchOverrides = declareCall<{
  body: OverrideSearch;
  answer: { results: Override[]; num_found: number };
  result: Page<Override>;
}>({
  ...reads,
  method: 'POST',
  path: `${OVERRIDES}/_search`,
  read: wholePageOf,
});

export const addOverride = declareCall<{ body: NewOverride; answer: Override }>({
  ...writes,
  method: 'POST',
  path: OVERRIDES,
});

export const MAX_DELETED_AT_ONCE = 1000;

/** No answer of the vendor's is published, so one that names no failure counts as a success. */
export const deleteOverrides = declareCall<{
  body: string[];
  answer: { results?: string[]; errors?: unknown[] } | undefined;
  result: { failed: number };
}>({
  ...writes,
  method: 'POST',
  path: `${OVERRIDES}/_delete`,
  permission: 'org.reputations:DELETE',
  read: (answer) => ({ failed: answer?.errors?.length ?? 0 }),
});

export const exportOverrides = declareCall<{
  query: { time_zone?: string };
  body: OverrideSearch;
  answer: AsyncIterable<string>;
  result: Blob;
}>({
  ...reads,
  home: 'merlon',
  method: 'POST',
  path: '/merlon/v1/orgs/{org}/reputation/_export',
  download: true,
});

// The next three are answered by Merlon with the public call above, since the vendor publishes no form for them.

export const MAX_ADDED_AT_ONCE = 100;

/** `index` is the place in the request. After a failure that would repeat, the rest are not tried. */
export interface Added {
  added: number;
  refused: { index: number; message: string }[];
  stopped?: string;
}

export const trustCertificates = declareCall<{
  body: { certificates: Pick<NewOverride, 'signed_by' | 'certificate_authority' | 'description'>[] };
  answer: Added;
}>({ ...writes, home: 'merlon', method: 'POST', path: `${V5}/reputations/certs` });

export interface Upload {
  id: string;
  filename: string;
  created_by: string;
  create_time: string;
  added: number;
  refused: number;
}

const UPLOADS = `${V5}/configfile/type/ORG_INDICATOR_LIST`;

/** A file is sent in parts. Those with the same `id` are one line of the history. */
export const uploadOverrides = declareCall<{
  body: { id?: string; filename: string; rows: NewOverride[] };
  answer: Added & { id: string };
}>({ ...writes, home: 'merlon', method: 'POST', path: UPLOADS });

export const listUploads = declareCall<{ answer: { results: Upload[] } }>({
  ...reads,
  home: 'merlon',
  method: 'GET',
  path: UPLOADS,
});

export interface CloudRating {
  /** Absent if the lookup failed. */
  reputation?: string;
  sha256?: string;
}

/** An empty answer is the vendor's way to say that its lookup failed. */
export const getHashReputation = declareCall<{
  params: { hash: string };
  answer: { reputation?: string | null; effectiveReputation?: string; sha256?: string } | undefined;
  result: CloudRating;
}>({
  ...reads,
  method: 'GET',
  path: `${V5}/reputations/hashes/{hash}`,
  read(answer) {
    if (!answer) return {};
    if (!('reputation' in answer || 'effectiveReputation' in answer))
      throw new TypeError('It has no reputation.');
    const reputation = textOf(answer.effectiveReputation ?? answer.reputation) ?? 'NOT_LISTED';
    return { reputation: readReputation(reputation), sha256: textOf(answer.sha256)?.toLowerCase() };
  },
});

export const AUTO_LEVELS = [5, 6, 7, 8, 9, 10];
/** What the ban's score is stored as while it is off. */
export const OFF_SCORE = 1;

export interface AutoLevels {
  autoBlackListEnabled: boolean;
  blackListThreatScore: number;
  autoGreyListEnabled: boolean;
  greyListThreatScore: number;
}

export const NO_AUTO_LEVELS: AutoLevels = {
  autoBlackListEnabled: false,
  blackListThreatScore: OFF_SCORE,
  autoGreyListEnabled: false,
  greyListThreatScore: 5,
};

/** A ban's score outside the levels turns the ban off. */
export function tidyLevels(given: AutoLevels): AutoLevels {
  const bans = given.autoBlackListEnabled && AUTO_LEVELS.includes(given.blackListThreatScore);
  return {
    autoBlackListEnabled: bans,
    blackListThreatScore: bans ? given.blackListThreatScore : OFF_SCORE,
    autoGreyListEnabled: given.autoGreyListEnabled,
    greyListThreatScore: AUTO_LEVELS.find((level) => level === given.greyListThreatScore) ?? 5,
  };
}

export const getAutoLevels = declareCall<{ answer: AutoLevels; result: AutoLevels }>({
  ...reads,
  method: 'GET',
  path: `${V5}/reputations/blacklisting`,
  read(answer) {
    if (typeof answer.autoBlackListEnabled !== 'boolean') throw new TypeError('It has no setting.');
    return tidyLevels(answer);
  },
});

export const setAutoLevels = declareCall<{
  body: AutoLevels;
  answer: { banned?: number; greyListed?: number } | undefined;
}>({
  ...writes,
  method: 'PUT',
  path: `${V5}/reputations/blacklisting`,
  permission: 'org.reputations:UPDATE',
});

export const submitKnownBad = declareCall<{
  body: { sha256: string; comment?: string | null };
  answer: unknown;
}>({
  ...writes,
  method: 'POST',
  path: `${V5}/binary/knownbad`,
  needsCloud: true,
});

export interface CacheStatus {
  /** What the tenant's sensors go by. Absent if they have never asked. */
  cachedReputation?: string | null;
  cacheTime?: string | null;
  cloudReputation?: string | null;
}

const CACHE = '/adminServices/v5/reputation-mgmt/{hash}';

export const getCacheStatus = declareCall<{
  params: { hash: string };
  answer: CacheStatus;
  result: CacheStatus;
}>({
  ...reads,
  method: 'GET',
  path: CACHE,
  needsCloud: true,
  read(answer) {
    if (!('cachedReputation' in answer)) throw new TypeError('It has no cached reputation.');
    return answer;
  },
});

export const flushCache = declareCall<{ params: { hash: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: CACHE,
  needsCloud: true,
});

// The operator is this server's support. Each POST replaces the whole list.

const supports = { scope: 'server', home: 'merlon' } as const;
const SETTINGS = '/adminServices/v5/orgs/settings';

/** It holds in every tenant whose data Merlon holds. */
export interface CertOverride {
  override_list: OverrideList;
  signed_by: string;
  description?: string | null;
}

/** It holds only on the devices of one policy, and there outranks the tenant's own lists. */
export interface PolicyOverride {
  override_list: OverrideList;
  org_key: string;
  policy: string;
  sha256_hash: string;
  description?: string | null;
}

type Listed<Item> = { answer: { overrides: Item[] } };
type Replaced<Item> = Listed<Item> & { body: { overrides: Item[] } };

export const listCertOverrides = declareCall<Listed<CertOverride>>({
  ...supports,
  access: 'read',
  method: 'GET',
  path: `${SETTINGS}/cert-overrides`,
});
export const setCertOverrides = declareCall<Replaced<CertOverride>>({
  ...supports,
  access: 'write',
  method: 'POST',
  path: `${SETTINGS}/cert-overrides`,
});
export const listPolicyOverrides = declareCall<Listed<PolicyOverride>>({
  ...supports,
  access: 'read',
  method: 'GET',
  path: `${SETTINGS}/policy-overrides`,
});
export const setPolicyOverrides = declareCall<Replaced<PolicyOverride>>({
  ...supports,
  access: 'write',
  method: 'POST',
  path: `${SETTINGS}/policy-overrides`,
});
