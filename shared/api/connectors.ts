/** Merlon's own API keys, and the vendor's appliances. */
import type { WireAlert } from './alert';
import { declareCall } from './call';
import type { ProfileTerms, WireProfile } from './grants';

const here = { scope: 'tenant', home: 'merlon' } as const;
const writes = { ...here, access: 'write', permission: 'merlon.keys:UPDATE' } as const;
const CONNECTORS = '/appservices/v5/orgs/{orgId}/connectors';
const CONNECTOR = `${CONNECTORS}/{connectorId}`;

export const MAX_CONNECTORS = 500;
export const MAX_CONNECTOR_NAME_LENGTH = 100;
export const MAX_CONNECTOR_DESCRIPTION_LENGTH = 500;

export interface ConnectorTerms {
  name: string;
  description?: string;
  /** Addresses and CIDR blocks, separated by commas. Empty allows any. */
  authorizedIpAddresses?: string;
  /** A role in this tenant. With neither this nor `profiles`, a change leaves the key's access as it is. */
  connectorRole?: string | null;
  profiles?: ProfileTerms[] | null;
  connectorRoleVersion?: number;
  /** Subscribes the key to alerts of this severity and above. Null ends that. */
  alertSeverity?: number | null;
}

export interface Connector extends Required<ConnectorTerms> {
  connectorId: string;
  connectorType: 'CUSTOM';
  profiles: WireProfile[];
  roleNames: Record<string, string>;
  /** The person who last saw its secret. It never holds more than they do. */
  owner: string | null;
  /** `LIMITED`: its owner now holds less than it was given. `ORPHANED`: its owner is gone. */
  status: 'ACTIVE' | 'LIMITED' | 'ORPHANED' | 'NO_ACCESS';
  createTime: string;
  lastUpdatedTime: string;
  lastUsedTime: string | null;
  lastUsedAddress: string | null;
  canManage: boolean;
}

/** `apiKey` is the secret, which cannot be read again. */
export interface Credentials {
  connectorId: string;
  apiKey: string;
}

interface OfConnector {
  params: { connectorId: string };
}

/** `query` is plain text, looked for in names and ids. */
export const findConnectors = declareCall<{
  body: { query?: string; fromRow?: number; maxRows?: number };
  answer: { entries: Connector[]; numHits: number };
}>({ ...here, access: 'read', permission: 'merlon.keys:READ', method: 'POST', path: `${CONNECTORS}/find` });

export const addConnector = declareCall<{ body: ConnectorTerms; answer: Connector & Credentials }>({
  ...writes,
  method: 'POST',
  path: CONNECTORS,
});

export const updateConnector = declareCall<OfConnector & { body: ConnectorTerms; answer: Connector }>({
  ...writes,
  method: 'PUT',
  path: CONNECTOR,
});

/** 409 `STATUS_ALERT_SUBSCRIPTION` while the key is subscribed to alerts. */
export const deleteConnector = declareCall<OfConnector & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: CONNECTOR,
});

export const regenerateKey = declareCall<OfConnector & { body: object; answer: Credentials }>({
  ...writes,
  method: 'POST',
  path: `${CONNECTOR}/key/regenerate`,
});

/** For a subscribed key: the alerts since its place, oldest first. Giving `next` back as `after` moves its place. */
export const readAlertFeed = declareCall<{
  query: { after?: string };
  answer: { results: WireAlert[]; next: string; has_more: boolean };
}>({
  ...here,
  access: 'read',
  permission: 'org.alerts:READ',
  method: 'GET',
  path: '/merlon/v1/orgs/{org}/alert-feed',
});

export interface Appliance {
  appliance_uuid: string;
  name?: string;
  status?: string;
  version?: string;
  ip_address?: string;
  heartbeat_timestamp?: string | number;
  vcenter_name?: string;
  vc_connectivity?: string | boolean;
  nsx_connectivity?: string | boolean;
  plugin_version?: string;
  api_id?: string;
  log_export_details?: { enabled?: boolean; last_export_time?: string | number } | null;
}

const appliances = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'appliances.registration:READ',
  entitlement: 'WORKLOAD',
  needsCloud: true,
} as const;
const APPLIANCES = '/applianceservice/v1/orgs/{org}/appliances';

export const listAppliances = declareCall<{
  body: object;
  answer: Appliance[] | { results: Appliance[] };
  result: Appliance[];
}>({
  ...appliances,
  method: 'POST',
  path: `${APPLIANCES}/overview`,
  read: (answer) => (Array.isArray(answer) ? answer : answer.results).filter((one) => one.appliance_uuid),
});

export const getAppliance = declareCall<{ params: { applianceId: string }; answer: Appliance }>({
  ...appliances,
  method: 'GET',
  path: `${APPLIANCES}/{applianceId}`,
});
