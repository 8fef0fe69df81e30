/** The tables that follow from a simulated device's files, processes and registry, and so from live response too. */
import { TABLE_NAMES, type TableName } from '../../../shared/live-query/tables';
import { nameIn, parentOf } from '../../../shared/live/paths';
import { createHash } from 'node:crypto';
import { sizeOf } from '../hosts/files';
import { valueIn, type Host, type HostKey } from '../hosts/host';
import type { TableRow, Task } from './engine';
import type { Connection, Machine } from './machines';
import { seconds, SYSTEM_TABLES, usersOf, type TableMakers } from './system-tables';

const IPV4 = 2;
const [TCP, UDP] = [6, 17];
const START_TYPES = ['BOOT_START', 'SYSTEM_START', 'AUTO_START', 'DEMAND_START', 'DISABLED'];

/** The ports that the system's own programs hold open. */
const LISTENERS = new Map([
  ['ntoskrnl.exe', 445],
  ['svchost.exe', 135],
  ['lsass.exe', 49664],
  ['sshd', 22],
  ['nginx', 443],
]);

function fullKeyOf({ path }: HostKey): string {
  return path.replace(/^HKLM/i, 'HKEY_LOCAL_MACHINE').replace(/^HKU/i, 'HKEY_USERS');
}

function registryOf({ host }: Machine): TableRow[] {
  return host.all('keys').flatMap((held) => {
    const [path, mtime] = [fullKeyOf(held), seconds(held.changed)];
    const cut = path.lastIndexOf('\\');
    const values = held.values.map(({ name, type, data }) => {
      return { key: path, path: `${path}\\${name}`, name, type, data: String(data), mtime };
    });
    const itself = { key: path.slice(0, cut), path, name: path.slice(cut + 1), type: 'subkey', mtime };
    return cut < 0 ? values : [itself, ...values];
  });
}

/** A connection is open for as long as the process that made it runs. */
function openConnections({ host, connections }: Machine): Connection[] {
  return connections.filter(({ pid, path }) => host.get('processes', pid)?.path === path);
}

function socketOf({ pid, protocol }: Pick<Connection, 'pid' | 'protocol'>): TableRow {
  return { pid, family: IPV4, protocol: /udp/i.test(protocol ?? '') ? UDP : TCP };
}

function listenersOf(machine: Machine): TableRow[] {
  const { host } = machine;
  const pids = new Map<number | null | undefined, Pick<Connection, 'pid' | 'protocol'>>();
  for (const { pid, path } of host.all('processes'))
    pids.set(LISTENERS.get(nameIn(path, host.separator)), { pid, protocol: null });
  for (const connection of openConnections(machine))
    if (connection.isInbound) pids.set(connection.localPort, connection);
  return [...pids].flatMap(([port, owner]) => (port ? { ...socketOf(owner), port, address: '0.0.0.0' } : []));
}

function hostsEntriesOf(host: Host): TableRow[] {
  const file = host.get(
    'files',
    host.isWindows ? 'c:\\windows\\system32\\drivers\\etc\\hosts' : '/etc/hosts',
  );
  const lines = Buffer.from(file?.base64 ?? '', 'base64')
    .toString()
    .split('\n');
  return lines.flatMap((line) => {
    const [address, ...names] = line.replace(/#.*/, '').trim().split(/\s+/);
    return names.length > 0 ? { address, hostnames: names.join(' ') } : [];
  });
}

const MAKERS: Required<TableMakers> = {
  ...SYSTEM_TABLES,

  processes(machine) {
    const { host } = machine;
    const users = usersOf(machine);
    return host.all('processes').map(({ pid, parentPid, path, commandLine, user, started }) => ({
      pid,
      name: nameIn(path, host.separator),
      path,
      cmdline: commandLine,
      parent: parentPid,
      uid: users.find(({ username }) => username.toLowerCase() === user.split('\\').at(-1)?.toLowerCase())
        ?.uid,
      on_disk: host.get('files', path) ? 1 : 0,
      start_time: seconds(started),
    }));
  },

  file: ({ host }) =>
    host.all('files').map((file) => ({
      path: file.path,
      directory: parentOf(file.path, host.separator),
      filename: nameIn(file.path, host.separator),
      size: sizeOf(file),
      mtime: seconds(file.changed),
      type: file.isFolder ? 'directory' : 'regular',
    })),

  hash: ({ host }) =>
    host.all('files').flatMap(({ path, sha256: known, base64 }) => {
      const sha256 =
        base64 === undefined ? known : createHash('sha256').update(base64, 'base64').digest('hex');
      return sha256 ? { path, directory: parentOf(path, host.separator), sha256 } : [];
    }),

  registry: registryOf,

  services: ({ host }) =>
    host.all('keys').flatMap((key) => {
      const name = /\\CurrentControlSet\\Services\\([^\\]+)$/i.exec(key.path)?.[1];
      const start_type = START_TYPES[Number(valueIn(key, 'Start')?.data ?? 3)];
      const path = String(valueIn(key, 'ImagePath')?.data ?? '');
      return name
        ? { name, start_type, path, status: start_type === 'AUTO_START' ? 'RUNNING' : 'STOPPED' }
        : [];
    }),

  startup_items: ({ host }) =>
    host
      .all('keys')
      .filter(({ path }) => /\\CurrentVersion\\Run(Once)?$/i.test(path))
      .flatMap((key) =>
        key.values.map(({ name, data }) => {
          return {
            name,
            path: String(data),
            type: 'Startup Item',
            source: fullKeyOf(key),
            status: 'enabled',
          };
        }),
      ),

  etc_hosts: ({ host }) => hostsEntriesOf(host),

  listening_ports: listenersOf,

  process_open_sockets: (machine) =>
    openConnections(machine).map((connection) => ({
      ...socketOf(connection),
      local_address: machine.host.facts.address,
      local_port: connection.localPort ?? 0,
      remote_address: connection.remoteAddress ?? '',
      remote_port: connection.remotePort ?? 0,
    })),

  dns_cache: ({ connections }) =>
    [...new Set(connections.map(({ domain }) => domain))].flatMap((name) =>
      name ? { name, type: 'A' } : [],
    ),
};

export function taskFor(machine: Machine, sql: string): Task {
  const words = new Set(sql.toLowerCase().split(/\W+/));
  const named = TABLE_NAMES.filter((name) => words.has(name));
  const tables = Object.fromEntries(
    named.map((name): [TableName, TableRow[]] => [name, MAKERS[name](machine)]),
  );
  return { sql, os: machine.host.facts.os, tables };
}
