/** Merlon's record of the device actions that went through it, on every kind of tenant. */
import type { DeviceRequest } from '../../../shared/api/device-actions';
import { REQUEST_FIELDS } from '../../../shared/query/fleet-fields';
import { isoTime } from '../../../shared/time/relative';
import { Collection, type CollectionConfig } from '../collection';
import type { Reader } from '../database';

export type StoredRequest = Omit<DeviceRequest, 'create_time' | 'settled_time'> & {
  create_time: number;
  settled_time: number | null;
};

const CONFIG: CollectionConfig = {
  source: 'device_requests',
  columns: '* EXCLUDE (org_key, checked_time)',
  key: 'id',
  firstRow: 0,
  fields: REQUEST_FIELDS,
  placeOf: (field) => ({ expressions: [field] }),
  freeText: { expressions: ['device_name', 'requested_by', 'reason', 'target'] },
  timeField: 'create_time',
};

export function requestsOf(reader: Reader, org: string): Collection<StoredRequest> {
  return new Collection(reader, CONFIG, org);
}

export function wireRequest({ create_time, settled_time, ...rest }: StoredRequest): DeviceRequest {
  return {
    ...rest,
    create_time: isoTime(create_time),
    settled_time: settled_time === null ? null : isoTime(settled_time),
  };
}
