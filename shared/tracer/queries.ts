/** The searches that find a node, in telemetry and in alerts. */
import { ALERT_FIELDS } from '../query/alert-fields';
import { clause } from '../query/escape';
import type { FieldCatalogue } from '../query/fields';
import { PROCESS_FIELDS } from '../query/telemetry-fields';
import { activityQueryForHash, alertQueryForHash } from '../search/destinations';
import type { NodeName } from './graph';

function inAny(fields: string[], value: string): string {
  return fields.map((field) => clause(field, value)).join(' OR ');
}

/** A value from another kind of page is looked for anywhere. */
function inOwnField({ field, value }: NodeName, fields: FieldCatalogue): string {
  return clause(field && fields.has(field) ? field : undefined, value);
}

export function activityQueryFor(node: NodeName): string {
  const { type, value } = node;
  if (type === 'FILE') return activityQueryForHash(value);
  if (type === 'VALUE') return inOwnField(node, PROCESS_FIELDS);
  const fields = {
    ALERT: ['alert_id'],
    DEVICE: ['device_id'],
    PROCESS: ['process_guid'],
    PATH: ['process_name', 'filemod_name'],
    ADDRESS: [value.includes(':') ? 'netconn_ipv6' : 'netconn_ipv4'],
    DOMAIN: ['netconn_domain'],
    USER: ['process_username'],
  };
  return inAny(fields[type], value);
}

export function alertQueryFor(node: NodeName): string {
  const { type, value } = node;
  if (type === 'FILE') return alertQueryForHash(value);
  if (type === 'VALUE') return inOwnField(node, ALERT_FIELDS);
  const fields = {
    ALERT: ['id'],
    DEVICE: ['device_id'],
    PROCESS: ['process_guid', 'parent_guid', 'childproc_guid'],
    PATH: ['process_name', 'parent_name', 'childproc_name'],
    ADDRESS: ['netconn_remote_ip', 'device_internal_ip'],
    DOMAIN: ['netconn_remote_domain'],
    USER: ['process_username', 'device_username'],
  };
  return inAny(fields[type], value);
}
