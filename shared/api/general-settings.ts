/** Settings that hold for every sensor of a tenant. */
import { declareCall } from './call';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const reads = { ...cloud, method: 'GET', access: 'read', permission: 'merlon.settings:READ' } as const;
const writes = { ...cloud, method: 'POST', access: 'write', permission: 'merlon.settings:UPDATE' } as const;

const GENERAL = '/appservices/v5/orgs/{orgId}/settings/general';
const LOCATION = `${GENERAL}/deviceLocationConfig`;

export const MAX_LOCATION_ENTRIES = 100;
export const MAX_APPROVED_ADDRESSES = 1000;
export const MAX_ADDRESS_NOTE_LENGTH = 256;

/** A device is on site if its network has one of the suffixes, or it can reach one of the hosts. */
export interface LocationConfig {
  dnsSuffixes: string[];
  pingHosts: string[];
}

export const getLocationConfig = declareCall<{ answer: LocationConfig; result: LocationConfig }>({
  ...reads,
  path: LOCATION,
  read: ({ dnsSuffixes, pingHosts }) => ({ dnsSuffixes: [...dnsSuffixes], pingHosts: [...pingHosts] }),
});

export const addDnsSuffix = declareCall<{ body: { dnsSuffix: string }; answer: undefined }>({
  ...writes,
  path: `${LOCATION}/dnsSuffix`,
});

export const removeDnsSuffix = declareCall<{ query: { dnsSuffix: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${LOCATION}/dnsSuffix`,
});

export const addPingHost = declareCall<{ body: { pingHost: string }; answer: undefined }>({
  ...writes,
  path: `${LOCATION}/pingHost`,
});

export const removePingHost = declareCall<{ query: { pingHost: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${LOCATION}/pingHost`,
});

/** The value by which Windows knows that the antivirus works with its Meltdown and Spectre updates. */
export const COMPATIBILITY_KEY = {
  path: 'HKLM\\SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\QualityCompat',
  name: 'cadca5fe-87d3-4b96-b7fb-a231484277cc',
};

export const getRegistryKey = declareCall<{ answer: { enabled: boolean }; result: boolean }>({
  ...reads,
  path: `${GENERAL}/meltdownRegistryKey`,
  read({ enabled }) {
    if (typeof enabled !== 'boolean') throw new TypeError('The answer does not say.');
    return enabled;
  },
});

export const sendRegistryKey = declareCall<{ body: { enabled: true }; answer: undefined }>({
  ...writes,
  path: `${GENERAL}/meltdownRegistryKey`,
});

export interface ApprovedAddress {
  ip_address: string;
  note?: string;
}

export interface CollectionConfig {
  id: string;
  name?: string;
  parameters?: { ids_approved_list?: ApprovedAddress[] };
}

const COLLECTION = '/policyservice/v1/orgs/{org}/rule_configs/data_collection';
const ofNetwork = { entitlement: 'XDR' } as const;

/** `read` picks the one that holds the addresses which raise no intrusion alert. */
export const findApprovedAddresses = declareCall<{
  answer: { results: CollectionConfig[] };
  result: CollectionConfig | null;
}>({
  ...reads,
  ...ofNetwork,
  path: COLLECTION,
  permission: 'org.policies:READ',
  read: ({ results }) =>
    results.find(({ parameters }) => parameters?.ids_approved_list !== undefined) ?? null,
});

export const getCollectionConfig = declareCall<{
  params: { ruleConfigId: string };
  answer: CollectionConfig;
}>({
  ...reads,
  ...ofNetwork,
  path: `${COLLECTION}/{ruleConfigId}`,
  permission: 'org.policies:READ',
});

export const updateCollectionConfig = declareCall<{
  params: { ruleConfigId: string };
  body: CollectionConfig;
  answer: undefined;
}>({
  ...writes,
  ...ofNetwork,
  method: 'PUT',
  path: `${COLLECTION}/{ruleConfigId}`,
  permission: 'org.policies:UPDATE',
});
