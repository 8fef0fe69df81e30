/** Sensor gateways, which relay sensors that have no route of their own to the vendor's cloud. */
import { declareCall } from './call';
import type { ApplianceComponent } from './compute-resources';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const changes = {
  ...cloud,
  method: 'POST',
  access: 'write',
  permission: 'appliances.registration:UPDATE',
} as const;

const GATEWAY = '/applianceservice/v2/orgs/{org}/gateway';
const APPLIANCE = '/applianceservice/v1/orgs/{org}/appliance/{applianceId}';
const FIRMWARE = `${APPLIANCE}/group/{groupId}/firmware`;

/** The component search's `type`. */
export const GATEWAY_TYPE = 'SENSOR_GATEWAY';
export const MAX_GATEWAYS = 1000;
export const MAX_PEM_LENGTH = 65_536;

export const PRIVATE_KEY = /PRIVATE KEY-----|PuTTY-User-Key-File/i;
export const PRIVATE_KEY_REFUSAL =
  'This holds a private key, which must stay on the gateway. Give only the certificate.';

export interface CertificateFacts {
  subject?: string;
  issuer?: string;
  /** Its alternative names. */
  names?: string;
  valid_to?: string;
  fingerprint?: string;
}

export interface Gateway extends ApplianceComponent {
  /** Without them, the gateway's own id is used. */
  appliance_id?: string;
  group_id?: string;
  /** The host name that sensors connect to. */
  entry_point?: string;
  ip_address?: string;
  heartbeat_timestamp?: string;
  connected_sensors?: number;
  certificate?: CertificateFacts;
  /** The latest log job. */
  log_export_details?: { job_id?: string; status?: string; create_time?: string };
}

export interface Firmware {
  current_version?: string;
  /** Newer ones, the latest first. */
  available_versions?: { version: string; minimum_sensor_versions?: Record<string, string> }[];
  /** Of the latest upgrade: `IN_PROGRESS`, `COMPLETED` or `FAILED`. */
  status?: string;
  target_version?: string;
  error_code?: string;
}

type OfGroup = { applianceId: string; groupId: string };

export function groupOf({ uuid, appliance_id, group_id }: Gateway): OfGroup {
  return { applianceId: appliance_id ?? uuid, groupId: group_id ?? uuid };
}

export const deleteGateways = declareCall<{ body: string[]; answer: undefined }>({
  ...changes,
  path: `${GATEWAY}/components/_delete`,
  permission: 'appliances.registration:DELETE',
});

export const updateCertificate = declareCall<{
  params: { uuid: string };
  body: { certificate: string };
  answer: undefined;
}>({
  ...changes,
  method: 'PUT',
  path: `${GATEWAY}/{uuid}/certificate`,
});

/** Says what a PEM holds, or why it would be refused. It sends nothing to the vendor. */
export const inspectCertificate = declareCall<{
  body: { certificate: string; host?: string };
  answer: CertificateFacts & { chain_length: number; covers_host?: boolean };
}>({
  ...changes,
  home: 'merlon',
  access: 'read',
  path: '/merlon/v1/orgs/{org}/gateways/certificate/_inspect',
});

export const getFirmware = declareCall<{ params: OfGroup; answer: Firmware }>({
  ...cloud,
  method: 'GET',
  path: FIRMWARE,
  access: 'read',
  permission: 'appliances.registration:READ',
});

export const upgradeFirmware = declareCall<{ params: OfGroup; body: { version: string }; answer: undefined }>(
  {
    ...changes,
    path: FIRMWARE,
  },
);

export const startLogJob = declareCall<{
  params: { applianceId: string };
  body: Record<string, never>;
  answer: { job_id?: string } | undefined;
}>({ ...changes, path: `${APPLIANCE}/logger/jobs` });
