/** A simulated device is its installation, then what its telemetry names, then what commands have changed. */
import { COMPATIBILITY_KEY } from '../../../shared/api/general-settings';
import { resolvePath } from '../../../shared/live/paths';
import { HOUR } from '../../../shared/time/relative';
import type { Reader, Transaction } from '../../store/database';
import { isAmong, raw, sql, type Sql } from '../../store/sql';
import { registryKeySentAt } from '../general-settings';
import { isResident } from '../lineage';
import { addSupportFiles } from '../support/sensor-state';
import { Host, type HostChange, type HostFacts, type HostProcess, type Parts } from './host';
import { boot, install, USER_HIVE } from './installation';

/** What started this shortly before the tenant's last event, and has not ended, is still running. */
const LINGERING = 3 * HOUR;

/** The demo's telemetry has no end for the system's tools that alerts name, but such tools exit at once. */
const SYSTEM_TOOL = /^(c:\\windows\\(?!.*powershell\.exe$)|\/(usr\/)?s?bin\/(?!(ba|z)?sh$))/;

type OnDevice<Row> = Row & { device: number };

interface Scope {
  reader: Reader;
  org: string;
  /** The condition on `org_key` and `device_id`. */
  theirs: Sql;
  hosts: Map<number, Host>;
}

async function each<Row>(
  { reader, hosts }: Scope,
  query: Sql,
  add: (host: Host, row: Row) => void,
): Promise<void> {
  for (const { device, ...row } of await reader.all<OnDevice<object>>(query)) {
    const host = hosts.get(device);
    if (host) add(host, row as Row);
  }
}

async function addFiles(scope: Scope): Promise<void> {
  const { theirs } = scope;
  await each<{ path: string; changed: number | null; sha256: string | null; isDeleted: boolean }>(
    scope,
    sql`SELECT device_id AS device, target_name AS path, device_timestamp AS changed, NULL AS sha256, false AS isDeleted, 0 AS rank
        FROM events WHERE ${theirs} AND event_type = 'filemod' AND sensor_action IS DISTINCT FROM 'ACTION_DENY'
      UNION ALL SELECT device_id, file_path, if(publisher IS NULL OR written, first_seen, NULL), sha256, (device_id, sha256) IN (
          SELECT (device_id, target) FROM sensor_actions WHERE ${theirs} AND action = 'DELETE_FILE' AND status = 'SUCCESS'), 1
        FROM file_sightings WHERE ${theirs} AND file_path IS NOT NULL
      ORDER BY rank, changed`,
    (host, { changed, sha256, isDeleted, ...row }) => {
      const path = resolvePath(host.isWindows ? 'c:\\' : '/', row.path, host.separator);
      // A signed program that nobody was seen to write came with the installation.
      host.holdFile({ path, changed: changed ?? host.facts.installed, sha256: sha256 ?? undefined });
      if (isDeleted) host.hold('files', path);
    },
  );
}

function addProcesses(scope: Scope): Promise<void> {
  return each<HostProcess & { isRecent: boolean }>(
    scope,
    sql`SELECT device_id AS device, process_pid AS pid, coalesce(parent_pid, 0) AS parentPid, process_name AS path,
        coalesce(process_cmdline, process_name) AS commandLine, coalesce(process_username, '') AS "user",
        coalesce(process_start_time, first_timestamp) AS started,
        device_timestamp > (SELECT max(last_seen) FROM devices WHERE org_key = ${scope.org}) - ${LINGERING} AS isRecent
      FROM processes p WHERE ${scope.theirs} AND process_terminated IS NOT TRUE AND process_pid IS NOT NULL
        AND list_contains(ttp, 'POLICY_TERMINATE') IS NOT TRUE
        AND EXISTS (FROM file_sightings f WHERE f.org_key = p.org_key AND f.device_id = p.device_id AND sha256 = process_sha256 AND ran)
      ORDER BY started`,
    (host, { isRecent, ...process }) => {
      if (isResident(process) || (isRecent && !SYSTEM_TOOL.test(process.path)))
        host.hold('processes', process.pid, process);
    },
  );
}

/** An event names a value and who wrote it, but not its data. The writer's path stands for that. */
function addValues(scope: Scope): Promise<void> {
  return each<{ path: string; changed: number; writer: string }>(
    scope,
    sql`SELECT device_id AS device, target_name AS path, device_timestamp AS changed, process_name AS writer FROM events
      WHERE ${scope.theirs} AND event_type = 'regmod' AND sensor_action IS DISTINCT FROM 'ACTION_DENY' ORDER BY changed`,
    (host, { path, changed, writer }) => {
      const named = path.replace(/^\\registry\\machine/i, 'HKLM').replace(/^\\registry\\user/i, USER_HIVE);
      const cut = named.lastIndexOf('\\');
      host.holdKey(named.slice(0, cut), changed, {
        name: named.slice(cut + 1),
        type: 'REG_SZ',
        data: writer,
      });
    },
  );
}

async function addCompatibilityKey({ reader, org, hosts }: Scope): Promise<void> {
  const sent = await registryKeySentAt(reader, org);
  const { path, name } = COMPATIBILITY_KEY;
  for (const host of hosts.values()) {
    if (sent && host.isWindows) host.holdKey(path, sent, { name, type: 'REG_DWORD', data: 0 });
  }
}

export async function loadHosts(reader: Reader, org: string, ids: number[]): Promise<Host[]> {
  const facts = await reader.all<HostFacts>(
    sql`SELECT id, name, os, os_version AS osVersion, last_internal_ip_address AS address, registered_time AS installed,
        coalesce(string_split(login_user_name, '\\')[-1], 'admin') AS account
      FROM sensors WHERE org_key = ${org} AND ${isAmong(raw('id'), ids)} AND os IS NOT NULL`,
  );
  const hosts = new Map(facts.map((device) => [device.id, new Host(device)]));
  const scope = { reader, org, hosts, theirs: sql`org_key = ${org} AND ${isAmong(raw('device_id'), ids)}` };
  hosts.forEach(install);
  await addFiles(scope);
  await addProcesses(scope);
  await addValues(scope);
  await addCompatibilityKey(scope);
  await addSupportFiles(reader, org, hosts);
  hosts.forEach(boot);
  await each<HostChange>(
    scope,
    sql`SELECT device_id AS device, kind, key, doc FROM host_changes WHERE ${scope.theirs}`,
    (host, { kind, key, doc }) =>
      host.hold(kind, key, doc ? (JSON.parse(doc) as Parts[typeof kind]) : undefined),
  );
  for (const host of hosts.values()) {
    for (const { pid, ends = Infinity } of host.all('processes'))
      if (ends <= Date.now()) host.hold('processes', pid);
  }
  return [...hosts.values()];
}

export async function saveHost(
  transaction: Transaction,
  org: string,
  { facts, changes }: Host,
): Promise<void> {
  for (const { kind, key, doc } of changes) {
    await transaction.run(
      sql`INSERT OR REPLACE INTO host_changes VALUES (${org}, ${facts.id}, ${kind}, ${key}, ${doc})`,
    );
  }
}
