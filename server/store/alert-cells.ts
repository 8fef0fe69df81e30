/** An alert as a row of a spreadsheet. */
import { listOf, type WireAlert } from '../../shared/api/alert';
import { fieldOf } from './alert-table';

export const ALERT_COLUMNS =
  `id backend_timestamp severity type reason workflow_status workflow_closure_reason
  workflow_changed_by determination_value run_state sensor_action threat_id tags device_id device_name device_os
  device_username device_policy process_name process_cmdline process_sha256 process_effective_reputation
  process_username parent_name report_name watchlists_name attack_tactic attack_technique netconn_remote_ip
  netconn_remote_port netconn_remote_domain k8s_cluster k8s_namespace k8s_workload_name vendor_name product_name
  serial_number first_event_timestamp last_event_timestamp`.split(/\s+/);

/** Some fields that can be searched are not members of an alert. */
function readerOf(column: string): (alert: WireAlert) => unknown {
  const field = fieldOf(column);
  const [, part, name = ''] = /^(workflow|determination)_(.+)/.exec(field) ?? [];
  if (part) return (alert) => (alert[part] as Record<string, unknown> | null | undefined)?.[name];
  const [, role] = /^(.+)_hash$/.exec(field) ?? [];
  if (role) return (alert) => [alert[`${role}_sha256`], alert[`${role}_md5`]];
  if (field === 'watchlists_name') return (alert) => alert.watchlists;
  if (field === 'watchlists_id') {
    return (alert) =>
      [alert.watchlists].flat().map((list) => (list as { id?: unknown } | null | undefined)?.id);
  }
  return (alert) => alert[field];
}

export function cellsUnder(columns: string[]): (alert: WireAlert) => string[] {
  const readers = columns.map(readerOf);
  return (alert) => readers.map((read) => listOf(read(alert)).join(', '));
}
