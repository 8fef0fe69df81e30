import { defineMessages, fill, plural } from '../../shared/ui/catalogue';

export const usbMessages = defineMessages('device-control', {
  title: 'USB devices',
  unsupported: 'USB control is not available on this tenant',
  confined: 'Drives move between devices, so a token that is confined to some devices cannot list them.',
  views: 'Views',
  inventory: 'Inventory',
  approvals: 'Approvals',
  blocking: 'Blocking',
  gone: 'It is not on this page. It may have been removed.',

  drive: 'Drive',
  status: 'Status',
  APPROVED: 'Approved',
  UNAPPROVED: 'Unapproved',
  vendor: 'Vendor',
  product: 'Product',
  vendorId: 'Vendor ID',
  productId: 'Product ID',
  serial: 'Serial number',
  endpoint: 'Endpoint',
  endpoints: 'Endpoints',
  lastEndpoint: 'Last endpoint',
  firstSeen: 'First seen',
  lastSeen: 'Last seen',
  noEndpoints: 'No endpoint is recorded for it.',
  coveredBy: 'Approved by',
  itsAlerts: 'Alerts',
  drives: plural('{count} drive', '{count} drives'),

  approval: 'Approval',
  approvalCount: plural('{count} approval', '{count} approvals'),
  covers: 'Covers',
  oneDrive: 'One drive',
  wholeProduct: 'Whole product',
  wholeVendor: 'Whole vendor',
  any: 'Any',
  name: 'Name',
  notes: 'Notes',
  changed: 'Changed',
  changedBy: 'Changed by',
  created: 'Created',
  showDrives: 'Show its drives',
  addApproval: 'Add approval',
  upload: 'Upload CSV',
  approve: 'Approve…',
  approveKey: 'Approve',
  unapprove: 'Unapprove…',
  unapproveKey: 'Unapprove',
  edit: 'Edit…',
  usbApproval: 'USB approval',

  policy: 'Policy',
  policies: plural('{count} policy', '{count} policies'),
  devices: 'Devices',
  unapprovedDrives: 'Unapproved drives',
  approvedDrives: 'Approved drives',
  blocked: 'Blocked',
  allowed: 'Allowed',
  read: 'Read',
  readWrite: 'Read and write',
  readExecute: 'Read and run',
  readWriteExecute: 'Read, write and run',
  changeBlocking: 'Change blocking…',
  unknownPolicy: fill('Policy {id}'),
});

export type UsbWords = typeof usbMessages.english;

export const driveWords = defineMessages('device-control-drives', {
  queryLabel: 'Search drives',
  queryExample: 'A vendor, a product, a serial number or an endpoint',
  panel: 'Drive details',
  empty: 'No drives',
  nothingEver: 'No sensor has reported a USB drive. Imported data shows the drives that its alerts name.',
  loadFailed: 'The drives could not be loaded',
});

export const approvalWords = defineMessages('device-control-approvals', {
  queryLabel: 'Search approvals',
  queryExample: 'A name, a vendor, a product or a serial number',
  panel: 'Approval details',
  empty: 'No approvals',
  nothingEver:
    'No drive is approved yet. Approve one from the inventory, add an approval, or upload a CSV file.',
  loadFailed: 'The approvals could not be loaded',
});

export const blockingWords = defineMessages('device-control-blocking', {
  queryLabel: 'Search policies',
  queryExample: 'A policy’s name',
  panel: 'Policy details',
  empty: 'No policies',
  nothingEver: 'This tenant has no policies yet.',
  loadFailed: 'The block settings could not be loaded',
});
