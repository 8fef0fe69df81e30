/** All that a simulated device's tables are made from. */
import type { Device } from '../../../shared/api/devices';
import type { Core } from '../../core';
import { isAmong, raw, sql } from '../../store/sql';
import type { Host } from '../hosts/host';
import { loadHosts } from '../hosts/load';
import { softwareOf, type Installed } from '../vulnerabilities/assess';
import { statesOf, UNTOUCHED } from '../vulnerabilities/state';

export interface Connection {
  device: number;
  pid: number;
  path: string;
  isInbound: boolean | null;
  protocol: string | null;
  localPort: number | null;
  remoteAddress: string | null;
  remotePort: number | null;
  domain: string | null;
}

export interface Machine {
  device: Device;
  host: Host;
  software: Installed[];
  connections: Connection[];
}

export async function loadMachines(core: Core, org: string, devices: Device[]): Promise<Machine[]> {
  const ids = devices.map(({ id }) => id);
  const hosts = await loadHosts(core.database, org, ids);
  const state = (await statesOf(core)).get(org) ?? UNTOUCHED;
  const connections = await core.database.all<Connection>(
    sql`SELECT device_id AS device, process_pid AS pid, process_name AS path, netconn_inbound AS isInbound,
        netconn_protocol AS protocol, arg_max(local_port, device_timestamp) AS localPort, remote_ip AS remoteAddress,
        remote_port AS remotePort, netconn_domain AS domain
      FROM events WHERE org_key = ${org} AND ${isAmong(raw('device_id'), ids)} AND event_type = 'netconn'
        AND sensor_action IS DISTINCT FROM 'ACTION_DENY' GROUP BY ALL ORDER BY ALL`,
  );
  return devices.flatMap((device) => {
    const host = hosts.find(({ facts }) => facts.id === device.id);
    if (!host) return [];
    const own = connections.filter((connection) => connection.device === device.id);
    return { device, host, software: softwareOf(device, state, Date.now()), connections: own };
  });
}
