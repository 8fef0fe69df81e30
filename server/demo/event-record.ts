/** Writes what a demo process does as the Data Forwarder would. */
import { isoTime, SECOND } from '../../shared/time/relative';
import { hexOf } from './chance';
import type { Machine, Running } from './machine';
import type { Program } from './programs';
import { versionInfoOf } from './version-info';

export type Members = Record<string, unknown>;

const SIGNED = ['SIGNED', 'VERIFIED', 'TRUSTED'].map((flag) => `FILE_SIGNATURE_STATE_${flag}`).join(' | ');
const hashes = new Map<string, [md5: string, sha256: string]>();

export function hashesOf({ path }: Pick<Program, 'path'>): [md5: string, sha256: string] {
  const pair = hashes.get(path) ?? [hexOf(`md5 ${path}`, 32), hexOf(`sha256 ${path}`, 64)];
  hashes.set(path, pair);
  return pair;
}

function publisherOf({ publisher, path }: Program): Members[] | undefined {
  if (publisher) return [{ name: publisher, state: SIGNED }];
  return path.startsWith('/') ? undefined : [{ state: 'FILE_SIGNATURE_STATE_NOT_SIGNED' }];
}

function stamp(time: number): string {
  return `${isoTime(time).slice(0, -1).replace('T', ' ')} +0000 UTC`;
}

export class Recorder {
  readonly records: Members[] = [];

  constructor(readonly machine: Machine) {}

  event(type: string, process: Running, time: number, members: Members): void {
    const { device, customer } = this.machine;
    const { parent, program } = process;
    const record = {
      type,
      org_key: customer.key,
      event_origin: 'EDR',
      sensor_action: 'ACTION_ALLOW',
      device_timestamp: stamp(time),
      backend_timestamp: stamp(time + 20 * SECOND),
      device_id: String(device.id),
      device_name: device.name,
      device_os: device.os,
      device_external_ip: device.externalIp,
      process_guid: process.guid,
      process_pid: process.pid,
      process_path: process.path,
      process_cmdline: process.commandLine,
      process_username: process.username,
      process_hash: hashesOf(program),
      process_reputation: program.reputation,
      process_publisher: publisherOf(program),

      parent_guid: parent?.guid,
      parent_pid: parent?.pid,
      parent_path: parent?.path,
      parent_cmdline: parent?.commandLine,
      parent_hash: parent && hashesOf(parent.program),
      parent_reputation: parent?.program.reputation,
    };
    this.records.push(Object.assign(record, versionInfoOf(program), members));
  }

  start(child: Running): void {
    if (!child.parent) return;
    this.event('endpoint.event.procstart', child.parent, child.start, {
      action: 'ACTION_CREATE_PROCESS',
      sensor_action: child.isBlocked ? 'ACTION_DENY' : 'ACTION_ALLOW',
      childproc_guid: child.guid,
      childproc_pid: child.pid,
      childproc_name: child.path,
      childproc_username: child.username,
      childproc_hash: hashesOf(child.program),
      childproc_reputation: child.program.reputation,
      childproc_publisher: publisherOf(child.program),
      target_cmdline: child.commandLine,
    });
  }

  end(process: Running, time: number): void {
    this.event('endpoint.event.procend', process, time, { action: 'ACTION_PROCESS_TERMINATE' });
  }

  load(process: Running, time: number, module: Program): void {
    this.event('endpoint.event.moduleload', process, time, {
      action: 'ACTION_LOAD_MODULE',
      modload_name: module.path,
      modload_hash: hashesOf(module),
      modload_effective_reputation: module.reputation,
      modload_publisher: publisherOf(module),
    });
  }

  /** A program's hash is known. A document's is not. */
  write(process: Running, time: number, file: string | Program, more?: Members): void {
    this.event('endpoint.event.filemod', process, time, {
      action: 'ACTION_FILE_CREATE',
      filemod_name: this.machine.personal(typeof file === 'string' ? file : file.path),
      filemod_hash: typeof file === 'string' ? ['', ''] : hashesOf(file),
      ...more,
    });
  }

  setKey(process: Running, time: number, key: string, more?: Members): void {
    const regmod_name = `\\registry\\${key}`;
    this.event('endpoint.event.regmod', process, time, {
      action: 'ACTION_WRITE_VALUE',
      regmod_name,
      ...more,
    });
  }

  connect(process: Running, time: number, peer: Peer, more?: Members): void {
    const passing = this.machine.chance.between(49152, 65535);
    this.event('endpoint.event.netconn', process, time, {
      action: 'ACTION_CONNECTION_CREATE',
      netconn_protocol: 'PROTO_TCP',
      netconn_inbound: peer.inbound ?? false,
      netconn_domain: peer.domain,
      remote_ip: peer.address,
      remote_port: peer.inbound ? passing : peer.port,
      local_ip: this.machine.device.internalIp,
      local_port: peer.inbound ? peer.port : passing,
      ...more,
    });
  }

  open(process: Running, time: number, other: Running, action: string, more?: Members): void {
    this.event('endpoint.event.crossproc', process, time, {
      action,
      crossproc_guid: other.guid,
      crossproc_name: other.path,
      crossproc_hash: hashesOf(other.program),
      crossproc_reputation: other.program.reputation,
      crossproc_target: true,
      ...more,
    });
  }
}

export interface Peer {
  inbound?: boolean;
  port: number;
  address: string;
  domain?: string;
}
