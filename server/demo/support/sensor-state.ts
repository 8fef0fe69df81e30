/** What support has set for a demo tenant's simulated sensors, and how it shows on their devices. */
import type { Canary, Segment } from '../../../shared/api/support-orgs';
import type { Reader } from '../../store/database';
import { inventoryAt } from '../../store/fleet/devices';
import { Records } from '../../store/records';
import { shelf } from '../../store/shelf';
import { isAmong, raw, sql } from '../../store/sql';
import type { Host } from '../hosts/host';

const COLLECTION = 'demo-sensor-support';
const CANARY_FOLDER = 'c:\\users\\public\\documents';
const SETTINGS_FILE = {
  windows: 'c:\\programdata\\sensor\\internal.ini',
  other: '/var/opt/sensor/internal.ini',
};

export const WHOLE_ORG = 'org';

export interface SensorSupport {
  canaries: (Canary & { base64: string })[];
  /** By policy id, or under `WHOLE_ORG`. */
  segments: Record<string, Segment & { time: number }>;
}

export const NOTHING_SET: SensorSupport = { canaries: [], segments: {} };
export const sensorSupportShelf = shelf<SensorSupport>(COLLECTION);

/** Puts the canaries on Windows devices, and the internal settings in a file on every device. */
export async function addSupportFiles(reader: Reader, org: string, hosts: Map<number, Host>): Promise<void> {
  const support = await Records.read<SensorSupport>(reader, COLLECTION, org);
  if (!support) return;
  const { canaries, segments } = support;
  const devices = await reader.all<{ id: number; policy_id: number }>(
    sql`SELECT id, policy_id FROM ${raw(inventoryAt(Date.now()))}
      WHERE org_key = ${org} AND ${isAmong(raw('id'), [...hosts.keys()])}`,
  );
  for (const { id, policy_id } of devices) {
    const host = hosts.get(id);
    if (!host) continue;
    for (const { name, base64, create_time } of host.isWindows ? canaries : [])
      host.holdFile({ path: `${CANARY_FOLDER}\\${name}`, changed: Date.parse(create_time), base64 });
    const [wide, own] = [segments[WHOLE_ORG], segments[policy_id]];
    const lines = Object.entries({ ...wide?.settings, ...own?.settings }).map(
      (pair) => `${pair.join('=')}\n`,
    );
    if (lines.length === 0) continue;
    host.holdFile({
      path: SETTINGS_FILE[host.isWindows ? 'windows' : 'other'],
      changed: Math.max(wide?.time ?? 0, own?.time ?? 0),
      base64: Buffer.from(lines.join('')).toString('base64'),
    });
  }
}
