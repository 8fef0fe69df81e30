import { catalogue } from './fields';

export const DRIVE_FIELDS = catalogue({
  text: 'vendor_name product_name device_friendly_name',
  exact: 'vendor_id product_id serial_number last_endpoint_name endpoint.endpoint_name',
  enum: 'status',
  integer: 'endpoint_count',
  time: 'first_seen last_seen',
});

export const APPROVAL_FIELDS = catalogue({
  text: 'vendor_name product_name approval_name notes updated_by',
  exact: 'vendor_id product_id serial_number device.id',
  time: 'created_at updated_at',
});
