import { catalogue } from './fields';

export const ALERT_FIELDS = catalogue({
  path: 'process_name parent_name childproc_name blocked_name application_name',
  command: 'process_cmdline parent_cmdline childproc_cmdline',
  text: `reason device_name device_username device_os_version process_username parent_username
    childproc_username process_publisher process_issuer report_name report_description watchlists_name
    watchlist_name ioc_hit threat_name netconn_remote_domain vendor_name product_name
    external_device_friendly_name container_name container_image_name threat_hunt_name`,
  exact: `id alert_id threat_id reason_code primary_event_id event_id tags org_key device_policy device_uem_id
    process_guid parent_guid childproc_guid process_hash process_sha256 process_md5 parent_hash parent_sha256
    parent_md5 childproc_hash childproc_sha256 childproc_md5 blocked_sha256 blocked_md5 application_hash
    report_id report_tags ioc_id watchlists_id rule_id rule_category_id rule_config_id rule_config_name
    tms_rule_id attack_technique vendor_id product_id serial_number k8s_cluster k8s_namespace k8s_kind
    k8s_workload_name k8s_pod_name k8s_policy k8s_policy_id k8s_rule k8s_rule_id workflow_changed_by`,
  enum: `type workflow_status workflow_closure_reason workflow_changed_by_type determination_value
    determination_changed_by_type run_state sensor_action policy_applied device_os device_location
    device_target_value attack_tactic ttps ttp process_reputation process_effective_reputation
    parent_reputation parent_effective_reputation childproc_reputation childproc_effective_reputation
    blocked_effective_reputation netconn_protocol connection_type rule_config_category
    ml_classification_final_verdict ml_classification_global_prevalence ml_classification_org_prevalence`,
  integer: `severity alert_severity device_id device_policy_id process_pid parent_pid childproc_pid
    netconn_local_port netconn_remote_port`,
  ip: `device_internal_ip device_external_ip netconn_local_ip netconn_remote_ip netconn_local_ipv4
    netconn_remote_ipv4`,
  time: `backend_timestamp backend_update_timestamp user_update_timestamp detection_timestamp
    first_event_timestamp last_event_timestamp`,
  boolean: 'alert_notes_present threat_notes_present is_updated mdr_alert remote_is_private',
});
