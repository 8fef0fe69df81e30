/** An alert is also an observation of its process, so that alerts alone are enough to draw a tree. */
import { listOf, textOf } from '../../shared/api/alert';
import { detailsOf, eventGuidOf, type EventRow } from '../store/telemetry/event-row';
import type { AlertRow } from './alert-record';
import { childOf, deviceOf, parentOf, processOf, subjectReader } from './forwarder-subjects';
import { BadRecordError, integerOf, type Members } from './members';

const blockedOf = subjectReader('blocked');

function observationOf(alert: AlertRow, record: Members, device_id: number): EventRow {
  const [process, child] = [processOf(record), childOf(record)];
  const time = Number(alert.last_event_timestamp ?? alert.detection_timestamp ?? alert.backend_timestamp);
  const ttp = listOf(record.ttps);
  return {
    event_guid: eventGuidOf(['alert', alert.id, time, process.guid]),
    event_type: 'alert',
    event_action: textOf(record.run_state),
    event_description: textOf(record.reason),
    device_id,
    device_timestamp: time,
    backend_timestamp: alert.backend_timestamp,
    sensor_action: textOf(record.sensor_action),
    remote_ip: textOf(record.netconn_remote_ip),
    remote_port: integerOf(record.netconn_remote_port, 'netconn_remote_port'),
    local_ip: textOf(record.netconn_local_ip),
    local_port: integerOf(record.netconn_local_port, 'netconn_local_port'),
    netconn_domain: textOf(record.netconn_remote_domain),
    observation_type: textOf(alert.type),
    alert_id: alert.id,
    ttp: ttp.length > 0 ? ttp : undefined,
    attack_tactic: textOf(record.attack_tactic),
    details: detailsOf({
      attack_technique: textOf(record.attack_technique),
      rule_id: textOf(record.rule_id),
      report_name: textOf(record.report_name),
    }),
    vendor_org: textOf(record.org_key)?.trim() || undefined,
    device: deviceOf(record),
    process,
    parent: parentOf(record),
    target: child.guid ? child : blockedOf(record),
  };
}

/** An alert that names no process, or names it badly, is still a sound alert. It only gives no observation. */
export function alertObservation(alert: AlertRow, record: Members): EventRow | undefined {
  if (typeof alert.device_id !== 'number' || !textOf(record.process_guid)) return undefined;
  try {
    return observationOf(alert, record, alert.device_id);
  } catch (error) {
    if (error instanceof BadRecordError) return undefined;
    throw error;
  }
}
