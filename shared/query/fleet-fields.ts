import { catalogue } from './fields';

export const DEVICE_FIELDS = catalogue({
  text: 'name login_user_name email os_version policy_name asset_group_name',
  exact: `sensor_version mac_address appliance_uuid cloud_provider_account_id cloud_provider_resource_id
    auto_scaling_group_name virtual_private_cloud_id asset_group_id`,
  boolean: 'policy_override',
  enum: 'status os deployment_type target_priority golden_device_status last_location',
  integer: 'id policy_id golden_device_id',
  ip: 'last_internal_ip_address last_external_ip_address',
  time: 'last_contact_time registered_time',
});

export const RESOURCE_FIELDS = catalogue({
  text: 'name os_description',
  exact: `id uuid appliance_uuid cluster_name vmwaretools_version platform region availability_zone subnet_id
    security_group_id cloud_provider_account_id cloud_provider_resource_id cloud_provider_tags
    auto_scaling_group_name virtual_private_cloud_id`,
  enum: 'deployment_type eligibility installation_status os_type',
  ip: 'ip_address',
  time: 'create_time created_at',
});

export const REQUEST_FIELDS = catalogue({
  text: 'device_name requested_by reason',
  exact: 'id target',
  enum: 'action status',
  integer: 'device_id',
  time: 'create_time',
});
