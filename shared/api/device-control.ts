/** USB storage: the drives that sensors have seen, which are approved, and which policies block the rest. Rows count from 0. */
import { declareCall } from './call';
import {
  pageOf,
  readFacets,
  withoutNulls,
  type Facet,
  type FacetBody,
  type Page,
  type SearchAnswer,
  type SearchBody,
  type WithNulls,
} from './search';

const BASE = '/device_control/v3/orgs/{org}';
const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'external-device.manage:READ',
  entitlement: 'ENDPOINT_STANDARD',
} as const;
const writes = { ...reads, access: 'write' } as const;
const enforces = { ...writes, permission: 'external-device.enforce:UPDATE' } as const;

export const DRIVE_STATUSES = ['UNAPPROVED', 'APPROVED'];
export const MAX_APPROVALS_AT_ONCE = 1000;
export const MAX_SERIAL_LENGTH = 126;
export const MAX_APPROVAL_NAME = 255;
export const MAX_APPROVAL_NOTES = 1000;

/** Ids are written as `0x0781`. In an approval, an absent product or serial number stands for any. */
export interface UsbIdentity {
  vendor_id: string;
  product_id?: string;
  serial_number?: string;
}

export interface UsbNames {
  vendor_name?: string;
  product_name?: string;
}

export interface Drive extends UsbIdentity, UsbNames {
  id: string;
  status?: string;
  device_friendly_name?: string;
  first_seen?: string;
  last_seen?: string;
  last_endpoint_id?: number;
  last_endpoint_name?: string;
  last_policy_id?: number;
  endpoint_count?: number;
}

export interface NewApproval extends UsbIdentity {
  approval_name?: string;
  notes?: string;
}

export interface Approval extends NewApproval, UsbNames {
  id: string;
  created_at?: string;
  updated_at?: string;
  updated_by?: string;
}

type Wire<Row> = WithNulls<Row> & { id: string };

function readRow<Row extends Drive | Approval>(wire: Wire<Row>): Partial<Row> & UsbIdentity & { id: string } {
  return { ...withoutNulls<Row>(wire), id: String(wire.id), vendor_id: wire.vendor_id ?? '' };
}

/** A wildcard can come as `*`, as empty text, or not at all. */
export function readApproval(wire: Wire<Approval>): Approval {
  const named = (value: string | null | undefined): string | undefined =>
    value && value !== '*' ? value : undefined;
  return {
    ...readRow<Approval>(wire),
    product_id: named(wire.product_id),
    serial_number: named(wire.serial_number),
  };
}

export const searchDrives = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<Wire<Drive>>;
  result: Page<Drive>;
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/devices/_search`,
  read: (answer) => pageOf(answer, readRow<Drive>),
});

export const facetDrives = declareCall<{ body: FacetBody; answer: { terms: Facet[] }; result: Facet[] }>({
  ...reads,
  method: 'POST',
  path: `${BASE}/devices/_facet`,
  read: ({ terms }) => readFacets(terms),
});

export const getDrive = declareCall<{ params: { usbId: string }; answer: Wire<Drive>; result: Drive }>({
  ...reads,
  method: 'GET',
  path: `${BASE}/devices/{usbId}`,
  read: readRow<Drive>,
});

export interface DriveEndpoint {
  id: string;
  endpoint_id: number;
  endpoint_name?: string | null;
  policy_id?: number | null;
  policy_name?: string | null;
  first_seen?: string;
  last_seen?: string;
}

export const listDriveEndpoints = declareCall<{
  params: { usbId: string };
  answer: { results: DriveEndpoint[] };
  result: DriveEndpoint[];
}>({
  ...reads,
  method: 'GET',
  path: `${BASE}/devices/{usbId}/endpoints`,
  read: ({ results }) => [...results],
});

export interface UsbVendor {
  vendor_id: string;
  vendor_name?: string | null;
  devices_count: number;
  products: { product_id: string; product_name?: string | null; devices_count: number }[];
}

export const listUsbProducts = declareCall<{ answer: { results: UsbVendor[] }; result: UsbVendor[] }>({
  ...reads,
  method: 'GET',
  path: `${BASE}/products`,
  read: ({ results }) => results.map((vendor) => ({ ...vendor, products: [...vendor.products] })),
});

/** The criterion `device.id` finds the approvals that cover a drive. */
export const searchApprovals = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<Wire<Approval>>;
  result: Page<Approval>;
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/approvals/_search`,
  read: (answer) => pageOf(answer, readApproval),
});

/** The server also takes the body as `text/csv`. */
export const addApprovals = declareCall<{
  body: NewApproval[];
  answer: { results: Wire<Approval>[] };
  result: Approval[];
}>({
  ...writes,
  method: 'POST',
  path: `${BASE}/approvals/_bulk`,
  permission: 'external-device.manage:CREATE',
  read: ({ results }) => results.map(readApproval),
});

export const updateApproval = declareCall<{
  params: { approvalId: string };
  body: NewApproval;
  answer: Wire<Approval>;
  result: Approval;
}>({
  ...writes,
  method: 'PUT',
  path: `${BASE}/approvals/{approvalId}`,
  permission: 'external-device.manage:UPDATE',
  read: readApproval,
});

export const deleteApproval = declareCall<{ params: { approvalId: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${BASE}/approvals/{approvalId}`,
  permission: 'external-device.manage:DELETE',
});

interface Export {
  body: SearchBody & { format: 'CSV' };
  answer: { job_id: string | number };
  result: string;
}

const starts = { ...reads, method: 'POST', startsWork: true } as const;
const readJobId = ({ job_id }: Export['answer']): string => String(job_id);

export const exportDrives = declareCall<Export>({
  ...starts,
  path: `${BASE}/devices/_export`,
  read: readJobId,
});
export const exportApprovals = declareCall<Export>({
  ...starts,
  path: `${BASE}/approvals/_export`,
  read: readJobId,
});

/** What an approved drive may do besides being read. */
export interface DriveRights {
  allow_write: boolean;
  allow_execute: boolean;
}

export interface NewBlock {
  policy_id: string;
  /** Windows is the only platform with settings. */
  windows?: { approved_devices: DriveRights };
}

export interface WireBlock {
  id: number | string;
  policy_id: number | string;
  windows?: { approved_devices?: WithNulls<DriveRights> | null } | null;
  created_at?: string;
  updated_at?: string;
}

/** A policy with a block refuses every drive that is not approved. */
export interface Block extends DriveRights {
  id: string;
  policy_id: string;
  updated_at?: string;
}

/** Older blocks have no `windows` section, and allow both. */
export function readBlock({ id, policy_id, windows, updated_at }: WireBlock): Block {
  return {
    id: String(id),
    policy_id: String(policy_id),
    allow_write: windows?.approved_devices?.allow_write ?? true,
    allow_execute: windows?.approved_devices?.allow_execute ?? true,
    updated_at,
  };
}

export const listBlocks = declareCall<{ answer: { results: WireBlock[] }; result: Block[] }>({
  ...reads,
  method: 'GET',
  path: `${BASE}/blocks`,
  permission: 'org.policies:READ',
  read: ({ results }) => results.map(readBlock),
});

export const addBlocks = declareCall<{ body: NewBlock[]; answer: { results: WireBlock[] } }>({
  ...enforces,
  method: 'POST',
  path: `${BASE}/blocks/_bulk`,
});

export const updateBlock = declareCall<{ params: { blockId: string }; body: NewBlock; answer: WireBlock }>({
  ...enforces,
  method: 'PUT',
  path: `${BASE}/blocks/{blockId}`,
});

export const deleteBlock = declareCall<{ params: { blockId: string }; answer: undefined }>({
  ...enforces,
  method: 'DELETE',
  path: `${BASE}/blocks/{blockId}`,
});
