/** Where a forwarder writes, and what each cloud allows in its names. */
import type { ForwarderSettings, Storage } from '../api/forwarders';

export const DESTINATIONS = ['aws_s3', 'azure_blob_storage', 'gcs_bucket'] as const;
export type Destination = (typeof DESTINATIONS)[number];

export const STORAGE_MEMBERS: Record<Destination, (keyof Storage)[]> = {
  aws_s3: ['s3_bucket_name', 's3_prefix'],
  azure_blob_storage: ['azure_tenant_id', 'azure_client_id', 'azure_storage_account', 'azure_container_name'],
  gcs_bucket: ['gcs_bucket_name', 'gcs_prefix'],
};

/** The member that a missing or closed store is blamed on. */
export const BUCKET_MEMBER: Record<Destination, keyof Storage> = {
  aws_s3: 's3_bucket_name',
  azure_blob_storage: 'azure_container_name',
  gcs_bucket: 'gcs_bucket_name',
};

/** The server answers with these texts, and the form uses them as its message catalogue. */
export const STORAGE_RULES = {
  s3_bucket_name: 'Use 3 to 63 lower-case letters, digits, dots and hyphens, without s3://.',
  s3_prefix: 'Name a folder, without a slash at either end.',
  gcs_bucket_name: 'Use 3 to 222 lower-case letters, digits, dots, hyphens and underscores, without gs://.',
  gcs_prefix: 'Name a folder, without a slash at either end.',
  azure_tenant_id: 'It is a UUID, such as 00000000-0000-0000-0000-000000000000.',
  azure_client_id: 'It is a UUID, such as 00000000-0000-0000-0000-000000000000.',
  azure_storage_account: 'Use 3 to 24 lower-case letters and digits.',
  azure_container_name: 'Use 3 to 63 lower-case letters, digits and single hyphens.',
} as const;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const FOLDER = /^(?!\/)\P{Cc}{1,512}(?<!\/)$/u;

const PATTERNS: Record<keyof Storage, RegExp> = {
  s3_bucket_name: /^(?!.*\.\.)[a-z\d][a-z\d.-]{1,61}[a-z\d]$/,
  s3_prefix: FOLDER,
  gcs_bucket_name: /^(?!.*\.\.)[a-z\d][a-z\d._-]{1,220}[a-z\d]$/,
  gcs_prefix: FOLDER,
  azure_tenant_id: UUID,
  azure_client_id: UUID,
  azure_storage_account: /^[a-z\d]{3,24}$/,
  azure_container_name: /^(?!.*--)[a-z\d][a-z\d-]{1,61}[a-z\d]$/,
};

/** The vendor's clients spell each of them in more than one way. */
export function destinationOf({ destination }: Pick<ForwarderSettings, 'destination'>): Destination {
  if (/azure/i.test(destination ?? '')) return 'azure_blob_storage';
  return /gcs/i.test(destination ?? '') ? 'gcs_bucket' : 'aws_s3';
}

export function unsoundMembers(settings: ForwarderSettings): (keyof Storage)[] {
  return STORAGE_MEMBERS[destinationOf(settings)].filter(
    (name) => !PATTERNS[name].test(settings[name] ?? ''),
  );
}

export function bucketOf(settings: ForwarderSettings): string {
  return settings[BUCKET_MEMBER[destinationOf(settings)]] ?? '';
}

export function addressOf(settings: ForwarderSettings): string {
  const destination = destinationOf(settings);
  if (destination === 'azure_blob_storage') return `${settings.azure_storage_account}/${bucketOf(settings)}`;
  const [scheme, prefix] =
    destination === 'aws_s3' ? ['s3', settings.s3_prefix] : ['gs', settings.gcs_prefix];
  return `${scheme}://${bucketOf(settings)}/${prefix ?? ''}`;
}

/** Without what was typed for other destinations, and without spaces around what was pasted. */
export function withOwnStorage<T extends ForwarderSettings>(settings: T): T {
  const own = STORAGE_MEMBERS[destinationOf(settings)];
  const others = Object.entries(settings).filter(([name]) => !(name in PATTERNS));
  return Object.fromEntries([...others, ...own.map((name) => [name, settings[name]?.trim() ?? ''])]) as T;
}
