/** The virtual machines that appliances and cloud accounts report. */
import type { WireResource } from '../../../shared/api/compute-resources';
import { RESOURCE_FIELDS } from '../../../shared/query/fleet-fields';
import { Collection, type CollectionConfig } from '../collection';
import type { Reader } from '../database';
import { wireRow, type StoredRow } from '../wire-row';

const LISTS = ['security_group_id', 'cloud_provider_tags'];

const CONFIG: CollectionConfig = {
  source: 'compute_resources',
  columns: '* EXCLUDE (org_key)',
  key: 'id',
  firstRow: 0,
  fields: RESOURCE_FIELDS,
  placeOf: (field) => ({
    expressions: [field === 'created_at' ? 'create_time' : field],
    isList: LISTS.includes(field),
  }),
  freeText: {
    expressions: ['name', 'ip_address', 'os_description', 'cloud_provider_resource_id', 'cluster_name'],
  },
  timeField: 'create_time',
};

export function resourcesOf(reader: Reader, org: string): Collection<StoredRow> {
  return new Collection(reader, CONFIG, org);
}

/** The vendor names two members differently for vSphere and for the clouds. */
export function wireResource(row: StoredRow): WireResource {
  const { create_time, ip_address, ...rest }: WireResource = wireRow(row);
  return rest.appliance_uuid
    ? { ...rest, ip_address, created_at: create_time ?? undefined }
    : { ...rest, create_time, internal_ip: ip_address };
}
