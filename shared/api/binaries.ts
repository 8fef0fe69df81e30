/** What is known of one file, by its SHA-256. An unknown hash is 404. */
import { listOf, textMembersOf } from './alert';
import { declareCall } from './call';

const BINARY = '/ubs/v1/orgs/{org}/sha256/{sha256}';
const reads = {
  method: 'GET',
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'ubs.org.sha256:READ',
  entitlement: 'ENTERPRISE_EDR',
} as const;

type OfBinary = { params: { sha256: string } };

export type BinaryMetadata = Partial<
  Record<
    | 'md5'
    | 'sha1'
    | 'os_type'
    | 'architecture'
    | 'file_size'
    | 'file_available'
    | 'file_description'
    | 'file_version'
    | 'company_name'
    | 'product_name'
    | 'product_version'
    | 'original_filename'
    | 'internal_name'
    | 'copyright'
    | 'comments'
    | 'reputation',
    string
  >
>;

export const getBinary = declareCall<OfBinary & { answer: Record<string, unknown>; result: BinaryMetadata }>({
  ...reads,
  path: `${BINARY}/metadata`,
  read: (answer) => textMembersOf({ ...answer, architecture: listOf(answer.architecture).join(', ') }),
});

export interface Prevalence {
  sha256: string;
  num_devices: number;
  first_seen_device_timestamp: string;
  first_seen_device_id: number;
  first_seen_device_name: string;
  last_seen_device_timestamp: string;
  last_seen_device_id: number;
  last_seen_device_name: string;
}

export const getPrevalence = declareCall<OfBinary & { answer: Prevalence }>({
  ...reads,
  path: `${BINARY}/summary/device`,
});

// The vendor publishes no answer for the paths, the signatures or the devices. `read` refuses any other shape.

export interface FilePath {
  file_path: string;
  count?: number;
  first_seen_timestamp?: string;
}

export const listBinaryPaths = declareCall<
  OfBinary & {
    query: { rows?: number };
    answer: { file_paths: FilePath[]; total_file_path_count?: number };
    result: { paths: FilePath[]; total: number };
  }
>({
  ...reads,
  path: `${BINARY}/summary/file_path`,
  read: ({ file_paths, total_file_path_count = file_paths.length }) => ({
    paths: file_paths.map((path) => ({ ...path, file_path: path.file_path.toString() })),
    total: total_file_path_count,
  }),
});

export interface Signature {
  publisher_name?: string | null;
  issuer_name?: string | null;
  /** `FILE_SIGNATURE_STATE_*` flags. */
  sign_state?: string[] | string | null;
}

export const listBinarySignatures = declareCall<
  OfBinary & {
    query: { rows?: number };
    answer: { signatures: Signature[]; total_signatures_count?: number };
    result: { signatures: Signature[]; total: number };
  }
>({
  ...reads,
  path: `${BINARY}/summary/signature`,
  read: ({ signatures, total_signatures_count = signatures.length }) => ({
    signatures: [...signatures],
    total: total_signatures_count,
  }),
});

export const SIGHTINGS = ['ran', 'blocked', 'loaded', 'written'] as const;

export interface Sighting extends Record<(typeof SIGHTINGS)[number], boolean> {
  first_seen: string;
  last_seen: string;
}

export interface DeviceSighting extends Sighting {
  device_id: number;
  device_name: string;
}

export const listBinaryDevices = declareCall<{
  params: { hash: string };
  answer: { results: DeviceSighting[]; num_found: number };
  result: { devices: DeviceSighting[]; total: number };
}>({
  ...reads,
  path: '/appservices/v5/orgs/{orgId}/devices/binary/{hash}',
  read: ({ results, num_found }) => ({
    devices: results.map((device) => ({ ...device, device_name: device.device_name.toString() })),
    total: num_found,
  }),
});

export const listBinaryOnDevice = declareCall<{
  params: { deviceId: number; hash: string };
  answer: { results: (Sighting & { file_path: string | null })[] };
  result: (Sighting & { file_path: string | null })[];
}>({
  ...reads,
  path: '/appservices/v5/orgs/{orgId}/devices/{deviceId}/binary/{hash}',
  read: ({ results }) => [...results],
});

/** It fails inside a 200: a hash is listed as found, not found or in error. */
export const downloadBinaries = declareCall<{
  body: { sha256: string[]; expiration_seconds?: number | null };
  answer: { found: { sha256: string; url: string }[]; not_found: string[]; error: string[] };
}>({
  ...reads,
  method: 'POST',
  path: '/ubs/v1/orgs/{org}/file/_download',
  permission: 'ubs.org.file:READ',
  needsCloud: true,
});
