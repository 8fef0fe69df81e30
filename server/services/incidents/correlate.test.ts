import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { alert, minutesAgo } from '../../../test/support/records';
import { sha256Of } from '../../../test/support/telemetry';
import { alertRow } from '../../ingest/alert-record';
import { storeAlerts } from '../../ingest/store-alerts';
import { alertIdsOf, conclusionsOf, findIncident, incidentsOf } from '../../store/cases/incidents';
import { Database } from '../../store/database';
import { migrate } from '../../store/migrations';
import { clustersOf } from './clusters';
import { correlate } from './correlate';
import { IncidentDesk } from './desk';

const HOUR = 60;
let folder, database;
let tenants = 0;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'merlon-'));
  database = await Database.open(folder);
  await migrate(database);
});
afterAll(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

/** `minute` counts from ten days ago. */
function at(id, minute, device_id, members = {}) {
  const backend_timestamp = minutesAgo(240 * HOUR - minute);
  return alert({
    id,
    reason: id,
    severity: 7,
    backend_timestamp,
    device_id,
    device_name: `D${device_id}`,
    ...members,
  });
}
const file = (name, more) => ({ process_name: `c:\\${name}`, process_sha256: sha256Of(name), ...more });

function newTenant() {
  const org = `T${++tenants}`;
  const rows = async () =>
    (await incidentsOf(database, org).rows({})).sort((a, b) => a.edr_incident_id - b.edr_incident_id);
  return {
    org,
    rows,
    async arrive(...records) {
      const stored = records.map((record) => alertRow(org, record));
      await database.write((transaction) => storeAlerts(transaction, org, stored));
      await correlate(
        { database },
        org,
        records.map(({ id }) => id),
      );
    },
    async groups() {
      const lists = await Promise.all((await rows()).map(({ uuid }) => alertIdsOf(database, uuid)));
      return lists.map((ids) => ids.sort().join(' ')).sort();
    },
    work: (number, change) =>
      database.write(async (transaction) => {
        const desk = new IncidentDesk(transaction, org, 'analyst');
        await change(desk, await desk.find(String(number)));
      }),
  };
}

test('each tie holds within its window and no further, and is given as the reason', async () => {
  const tenant = newTenant();
  const closed = { workflow: { status: 'CLOSED' } };
  await tenant.arrive(
    ...[at('device1', 0, 1), at('device2', 59, 1), at('device-late', 121, 1)],
    ...[at('repeat1', 0, 2, { threat_id: 'same' }), at('repeat2', 1, 2, { threat_id: 'same' })],
    at('line1', 0, 3, { process_guid: 'p', process_name: 'c:\\word.exe', parent_guid: 'shell' }),
    at('line2', 23 * HOUR, 3, { process_guid: 'q', parent_guid: 'p', parent_name: 'c:\\word.exe' }),
    at('line-late', 48 * HOUR, 3, { parent_guid: 'q' }),
    at('sibling', 5 * HOUR, 3, { process_guid: 's', parent_guid: 'shell' }),
    ...[4, 5].map((device) =>
      at(`file${device}`, device * HOUR, device, file('up.exe', { threat_id: 'up' })),
    ),
    ...[6, 7].map((device) =>
      at(
        `trusted${device}`,
        0,
        device,
        file('cmd.exe', { process_effective_reputation: 'TRUSTED_WHITE_LIST' }),
      ),
    ),
    ...Array.from({ length: 11 }, (_, index) => at(`common${index}`, 0, 100 + index, file('tool.exe'))),
    ...[at('mild1', 0, 8, { severity: 5 }), at('mild2', 1, 8, { severity: 5 })],
    ...[at('alone', 0, 9), at('trivial', 1, 9, { severity: 2 }), at('dismissed', 2, 9, closed)],
  );
  expect(await tenant.groups()).toEqual(['device1 device2', 'file4 file5', 'line1 line2']);
  expect(
    await conclusionsOf(database, tenant.org, ['device1', 'device2', 'file4', 'file5', 'line1', 'line2']),
  ).toEqual([
    { kind: 'PROCESS_LINEAGE', value: 'p', label: 'word.exe', alert_ids: ['line1', 'line2'] },
    { kind: 'RARE_FILE', value: sha256Of('up.exe'), label: 'up.exe', alert_ids: ['file4', 'file5'] },
    { kind: 'SAME_DEVICE', value: '1', label: 'D1', alert_ids: ['device1', 'device2'] },
  ]);
});

test('the order of arrival, a repeated batch and another tenant’s alerts change nothing', async () => {
  const records = [
    at('a', 0, 1, { severity: 4 }),
    at('b', 50, 1, { severity: 4 }),
    at('c', 100, 1, file('up.exe', { severity: 9, sensor_action: 'ALLOW' })),
    at('d', 600, 2, file('up.exe')),
    at('e', 630, 2),
  ];
  for (const order of ['abcde', 'edcba', 'deabc']) {
    const tenant = newTenant();
    for (const id of order) await tenant.arrive(records.find((record) => record.id === id));
    await correlate({ database }, tenant.org, [...order]);
    expect(await tenant.groups(), order).toEqual(['a b c d e']);
    expect(await tenant.rows()).toMatchObject([
      {
        message: 'c',
        severity_id: 9,
        alert_count: 5,
        endpoint_count: 2,
        detection_type: 'RARE_FILE',
        suspected_breach: true,
      },
    ]);
  }
});

test('an alert that bridges two incidents merges them, unless people are working on both', async () => {
  const pairs = [at('a1', 0, 1), at('a2', 10, 1), at('b1', 100, 1), at('b2', 110, 1)];
  const [one, both] = [newTenant(), newTenant()];
  for (const tenant of [one, both]) {
    await tenant.arrive(...pairs);
    await tenant.work(2, (desk, incident) => desk.edit(incident, { severity_id: 3, message: 'Mine' }));
  }
  await both.work(1, (desk, incident) => desk.note(incident, 'Looking'));
  for (const tenant of [one, both]) await tenant.arrive(at('bridge', 50, 1, { severity: 10 }));
  expect(await one.rows()).toMatchObject([
    { edr_incident_id: 2, message: 'Mine', severity_id: 3, alert_count: 5 },
  ]);
  expect((await findIncident(database, one.org, '1')).edr_incident_id).toBe(2);
  expect(await both.groups()).toEqual(['a1 a2 bridge', 'b1 b2']);
});

test('what a person has closed, removed or deleted is not gathered again, and no number is reused', async () => {
  const tenant = newTenant();
  await tenant.arrive(
    ...[1, 2, 3].flatMap((device) => [
      at(`x${device}`, device, device),
      at(`y${device}`, device + 5, device),
    ]),
  );
  await tenant.work(1, (desk, incident) => desk.act(incident, { action: 'close' }));
  await tenant.work(2, (desk, incident) => desk.detach(incident, 'y2'));
  await tenant.work(3, (desk, incident) => desk.remove(incident));
  await tenant.arrive(at('z1', 20, 1), at('zz1', 21, 1), at('z2', 20, 2), at('z3', 20, 3));
  expect(await tenant.groups()).toEqual(['x1 y1', 'x2 z2', 'z1 zz1']);
  expect((await tenant.rows()).map(({ edr_incident_id }) => edr_incident_id)).toEqual([1, 2, 4]);
});

test('alerts that were closed as true positives before they came make a closed incident', async () => {
  const tenant = newTenant();
  const handled = { workflow: { status: 'CLOSED' }, determination: { value: 'TRUE_POSITIVE' } };
  await tenant.arrive(at('a', 0, 1, handled), at('b', 1, 1, handled));
  expect(await tenant.rows()).toMatchObject([{ state: 'CLOSED', resolution: 'RESOLVED' }]);
  await tenant.arrive(at('c', 2, 1));
  expect(await tenant.rows()).toMatchObject([{ state: 'OPEN', resolution: null, alert_count: 3 }]);
});

test('a storm is split into incidents of at most 500 alerts', () => {
  const alerts = Array.from({ length: 1200 }, (_, index) => ({ id: `${index}`, severity: 7, raised: index }));
  const ties = alerts.slice(1).map(({ id }, index) => ({ one: `${index}`, other: id }));
  expect(clustersOf(alerts, ties).map(({ size }) => size)).toEqual([500, 500, 200]);
});
