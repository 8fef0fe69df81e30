/** The device, processes and files that the vendor's records describe, each under its own prefix. */
import { readReputation } from '../../shared/api/activity';
import { textOf } from '../../shared/api/alert';
import type { EventRow, Subject } from '../store/telemetry/event-row';
import { booleanOf, hashesOf, idOf, integerOf, isMembers, pathOf, timeOf, type Members } from './members';

const SUFFIXES = [
  'guid',
  'pid',
  'path',
  'name',
  'cmdline',
  'username',
  'hash',
  'sha256',
  'md5',
  'reputation',
  'effective_reputation',
  'publisher',
  'issuer',
  'company_name',
  'product_name',
  'product_version',
  'file_description',
  'original_filename',
  'internal_name',
  'integrity_level',
  'elevated',
  'terminated',
  'start_time',
] as const;

export type SubjectReader = ((record: Members) => Subject) & { members: string[] };

function first(value: unknown): unknown {
  return Array.isArray(value) ? value[0] : value;
}

function firstText(value: unknown): string | undefined {
  return textOf(first(value));
}

function reputationOf(value: unknown): string | undefined {
  return typeof value === 'string' && value ? readReputation(value) : undefined;
}

/** The members' names are joined once, since doing it for each record would double the time to read one. */
export function subjectReader(prefix: string): SubjectReader {
  const at = Object.fromEntries(SUFFIXES.map((suffix) => [suffix, `${prefix}_${suffix}`])) as Record<
    (typeof SUFFIXES)[number],
    string
  >;
  function read(record: Members): Subject {
    const { sha256, md5, sha1 } = hashesOf([record[at.hash], record[at.sha256], record[at.md5]]);
    const signature = first(record[at.publisher]);
    return {
      guid: idOf(record[at.guid], at.guid),
      pid: integerOf(first(record[at.pid]), at.pid),
      name: pathOf(record[at.path] ?? record[at.name]),
      cmdline: firstText(record[at.cmdline]),
      username: firstText(record[at.username]),
      sha256,
      md5,
      sha1,
      reputation: reputationOf(record[at.reputation]),
      effective_reputation: reputationOf(record[at.effective_reputation]),
      publisher: textOf(isMembers(signature) ? signature.name : signature),
      publisher_state: isMembers(signature) ? textOf(signature.state) : undefined,
      issuer: firstText(record[at.issuer]),
      company_name: textOf(record[at.company_name]),
      product_name: textOf(record[at.product_name]),
      product_version: textOf(record[at.product_version]),
      file_description: textOf(record[at.file_description]),
      original_filename: textOf(record[at.original_filename]),
      internal_name: textOf(record[at.internal_name]),
      integrity_level: textOf(record[at.integrity_level]),
      elevated: booleanOf(record[at.elevated]),
      terminated: booleanOf(record[at.terminated]),
      start_time: timeOf(record[at.start_time], at.start_time),
    };
  }
  return Object.assign(read, { members: Object.values(at) });
}

export const processOf = subjectReader('process');
export const parentOf = subjectReader('parent');
export const childOf = subjectReader('childproc');

export function deviceOf(record: Members): EventRow['device'] {
  return {
    name: textOf(record.device_name),
    os: textOf(record.device_os),
    os_version: textOf(record.device_os_version),
    policy: textOf(record.device_policy),
    policy_id: integerOf(record.device_policy_id, 'device_policy_id'),
    group_name: textOf(record.device_group),
    internal_ip: textOf(record.device_internal_ip),
    external_ip: textOf(record.device_external_ip),
    sensor_version: textOf(record.sensor_version ?? record.device_sensor_version),
  };
}

export const DEVICE_MEMBERS =
  `device_id device_name device_os device_os_version device_policy device_policy_id
  device_group device_internal_ip device_external_ip sensor_version device_sensor_version`.split(/\s+/);
