/** Writes one occurrence of a detection as the Data Forwarder would. */
import { listOf, type WireAlert } from '../../shared/api/alert';
import { clause } from '../../shared/query/escape';
import { isoTime, SECOND } from '../../shared/time/relative';
import type { Chain } from './chain';
import { Chance, hexOf, uuidOf } from './chance';
import type { Customer } from './customers';
import type { Detection } from './detection';
import { hashesOf, type Members } from './event-record';
import type { DemoDevice } from './fleet';
import type { Running } from './machine';
import { corePreventionMembers, ruleIdOf } from './policy-rules';

export interface Occurrence {
  customer: Customer;
  device: DemoDevice;
  detection: Detection;
  chain: Chain | undefined;
  time: number;
  /** Unique to this occurrence. Ids follow from it. */
  seed: string;
}

export function threatIdOf({ reason, members }: Detection): string {
  return hexOf(`threat ${reason} ${JSON.stringify(members)}`, 32);
}

function processMembers(role: string, running: Running | undefined): Members {
  if (!running) return {};
  const { guid, pid, path: name, username, program } = running;
  const [md5, sha256] = hashesOf(program);
  const { reputation } = program;
  const members = { guid, pid, name, sha256, md5, reputation, effective_reputation: reputation, username };
  return Object.fromEntries(Object.entries(members).map(([member, value]) => [`${role}_${member}`, value]));
}

function chainMembers({ chain }: Occurrence): Members {
  if (!chain) return {};
  const { process, child } = chain;
  return {
    ...processMembers('parent', process.parent),
    ...processMembers('process', process),
    ...processMembers('childproc', child),
    process_cmdline: process.commandLine,
    process_publisher: process.program.publisher ? [process.program.publisher] : [],
  };
}

function connectionMembers({ detection: { connection }, device }: Occurrence, chance: Chance): Members {
  if (!connection) return {};
  const passing = chance.between(49152, 65535);
  return {
    netconn_protocol: 'TCP',
    netconn_local_ip: device.internalIp,
    netconn_local_port: connection.inbound ? connection.port : passing,
    netconn_remote_ip: connection.address,
    netconn_remote_port: connection.inbound ? passing : connection.port,
    netconn_remote_domain: connection.domain,
  };
}

function deviceMembers({ device, customer }: Occurrence, chance: Chance): Members {
  const isServer = device.role === 'server' || device.role === 'linux';
  return {
    device_id: device.id,
    device_name: device.name,
    device_os: device.os,
    device_os_version: device.osVersion,
    device_policy: device.policy,
    device_policy_id: device.policyId,
    device_username: `${device.account}@${customer.domain}.example`,
    device_target_value: isServer ? 'HIGH' : 'MEDIUM',
    device_location: device.role === 'laptop' && chance.happens(0.4) ? 'OFFSITE' : 'ONSITE',
    device_internal_ip: device.internalIp,
    device_external_ip: device.externalIp,
  };
}

function typeMembers({ detection, device, customer }: Occurrence): Members {
  const { type, reason, severity, chain, attack, connection } = detection;
  const rule_id = ruleIdOf(reason);
  if (type === 'WATCHLIST') {
    const name = severity >= 6 ? 'High-confidence behaviour' : 'Suspicious administration';
    const [parent, process] = [chain?.[0], chain?.[1]].map(
      (program) => program?.path.split(/[\\/]/).at(-1) ?? '',
    );
    return {
      watchlists: [{ id: hexOf(name, 32).slice(0, 22), name }],
      report_id: rule_id,
      report_name: reason,
      report_description: `Matches ${process} when ${parent} starts it. Administrators and management tools do this too, so check who ran it and from where.`,
      report_tags: [device.os.toLowerCase(), attack?.[1].toLowerCase()],
      ioc_id: uuidOf(`ioc ${reason}`),
      ioc_hit: `${clause('process_name', process ?? '')} AND ${clause('parent_name', parent ?? '')}`,
    };
  }
  if (type === 'DEVICE_CONTROL')
    return {
      serial_number: hexOf(`${device.name} ${threatIdOf(detection)}`, 32)
        .slice(0, 12)
        .toUpperCase(),
    };
  if (type === 'CONTAINER_RUNTIME') {
    return {
      k8s_cluster: `${customer.domain}:production`,
      k8s_pod_name: `${String(detection.members?.k8s_workload_name)}-7d9f6c-${hexOf(device.name, 32).slice(0, 5)}`,
      connection_type: connection?.domain ? 'EGRESS' : 'INTERNAL_OUTBOUND',
      remote_is_private: !connection?.domain,
    };
  }
  return type === 'INTRUSION_DETECTION_SYSTEM' ? { rule_id, tms_rule_id: rule_id } : { rule_id };
}

export function alertRecord(occurrence: Occurrence): WireAlert {
  const { customer, detection, time, seed } = occurrence;
  const chance = new Chance(seed);
  const isTerminated = listOf(detection.members?.ttps).includes('POLICY_TERMINATE');
  const happened = isoTime(time - chance.between(20, 90) * SECOND);
  return {
    version: '2.1.0',
    org_key: customer.key,
    id: uuidOf(seed),
    type: detection.type,
    threat_id: threatIdOf(detection),
    reason: detection.reason,
    severity: detection.severity,
    backend_timestamp: isoTime(time),
    backend_update_timestamp: isoTime(time),
    detection_timestamp: happened,
    first_event_timestamp: happened,
    last_event_timestamp: happened,
    run_state: detection.blocked ? 'DID_NOT_RUN' : 'RAN',
    sensor_action: detection.blocked ? (isTerminated ? 'TERMINATE' : 'DENY') : 'ALLOW',
    policy_applied: detection.blocked ? 'APPLIED' : 'NOT_APPLIED',
    attack_tactic: detection.attack?.[0],
    attack_technique: detection.attack?.[1],
    ...(detection.type !== 'CONTAINER_RUNTIME' && deviceMembers(occurrence, chance)),
    ...chainMembers(occurrence),
    ...connectionMembers(occurrence, chance),
    ...typeMembers(occurrence),
    ...corePreventionMembers(detection),
    ...detection.members,
  };
}
