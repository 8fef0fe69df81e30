/** The approvals and bans of tenants whose data Merlon holds. */
import { randomUUID } from 'node:crypto';
import { overrideKeyOf, type NewOverride, type Override } from '../../../shared/api/reputation';
import { OVERRIDE_FIELDS } from '../../../shared/query/override-fields';
import { isoTime } from '../../../shared/time/relative';
import { appendRows } from '../append';
import { Collection, type CollectionConfig } from '../collection';
import type { Reader, Transaction } from '../database';

export type StoredOverride = Omit<Override, 'create_time'> & { create_time: number };

const TEXTS = [
  'sha256_hash',
  'filename',
  'signed_by',
  'certificate_authority',
  'path',
  'description',
  'created_by',
];

const CONFIG: CollectionConfig = {
  source: 'reputation_overrides',
  columns: `id, override_list, override_type, include_child_processes, create_time, ${TEXTS.join(', ')}`,
  key: 'id',
  firstRow: 0,
  fields: OVERRIDE_FIELDS,
  placeOf: (field) => ({ expressions: [field] }),
  freeText: { expressions: TEXTS },
  timeField: 'create_time',
};

export function overridesOf(reader: Reader, org: string): Collection<StoredOverride> {
  return new Collection(reader, CONFIG, org);
}

export function wireOverride(row: StoredOverride): Override {
  const present = Object.entries(row).filter(([, value]) => value !== null);
  return { ...(Object.fromEntries(present) as StoredOverride), create_time: isoTime(row.create_time) };
}

/** In a path, `*` stays within one name and `**` does not. A folder stands for everything under it. */
export function patternOf({ path, signed_by }: Pick<NewOverride, 'path' | 'signed_by'>): string | undefined {
  const glob = path?.replace(/[\\/]$/, '$&**') ?? signed_by;
  const wildcards: Record<string, string> = { '**': '.*', '*': path ? '[^\\\\/]*' : '.*', '?': '.' };
  return glob
    ?.toLowerCase()
    .replace(
      /\*\*|[^\p{L}\p{N}\s\P{ASCII}_]/gu,
      (mark) => wildcards[mark] ?? `\\x{${mark.charCodeAt(0).toString(16)}}`,
    );
}

export async function insertOverrides(
  transaction: Transaction,
  org: string,
  given: NewOverride[],
  created_by: string,
  create_time = Date.now(),
): Promise<StoredOverride[]> {
  const overrides = given.map((override) => ({
    ...override,
    id: randomUUID().replaceAll('-', ''),
    created_by,
    create_time,
  }));
  const rows = overrides.map((override) => ({
    ...override,
    org_key: org,
    subject_key: overrideKeyOf(override),
    pattern: patternOf(override),
  }));
  await appendRows(transaction, 'reputation_overrides', rows);
  return overrides;
}
