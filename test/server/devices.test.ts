import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { statusOf } from '../../server/services/device-requests';
import { searchAuditTrail } from '../../shared/api/audit';
import * as resources from '../../shared/api/compute-resources';
import * as actions from '../../shared/api/device-actions';
import { exportDevices, facetDevices, getDevice, searchDevices } from '../../shared/api/devices';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { HEALTH_STATUSES } from '../../shared/search/fleet-links';
import { DAY, HOUR, isoTime, MINUTE } from '../../shared/time/relative';
import { embedToken } from '../support/accounts';
import { deviceCalled, devicesSeenAtOnce, linkToSensors } from '../support/fleet';
import { sendJson } from '../support/listen';
import { DEMO_ORG as org, Merlon } from '../support/merlon';
import { FAULTS } from '../support/vendor';

let merlon, linked;
const SLOWLY = { timeout: 15_000 };
const quarantine = (ids, toggle = 'ON') => ({
  action_type: 'QUARANTINE',
  device_id: ids,
  options: { toggle },
});
const outcomeOf = ({ status, json }) => `${status} ${json?.error_code ?? ''}`.trim();
const act = (body, more) => merlon.request(actions.actOnDevices, { org, body, ...more });

async function requestsOn(id, tenant = org) {
  const body = { criteria: { device_id: [id] } };
  return (await merlon.call(actions.searchDeviceRequests, { org: tenant, body })).results;
}

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  linked = await linkToSensors(merlon, 'DEMOSHOP');
});

afterAll(async () => {
  linked.vendor.close();
  await merlon.remove();
});

describe('search', () => {
  test('101 devices come as 50, 50 and 1, all different, and row 0 means row 1', async () => {
    const lab = await merlon.tenantWith(devicesSeenAtOnce(101));
    const pageAt = async (start) =>
      (await merlon.call(searchDevices, { org: lab, body: { start, rows: 50 } })).results.map(({ id }) => id);
    const pages = await Promise.all([1, 51, 101].map(pageAt));
    expect(pages.map((page) => page.length)).toEqual([50, 50, 1]);
    expect(new Set(pages.flat()).size).toBe(101);
    expect(await pageAt(0)).toEqual(pages[0]);
  });

  test('each status counts what its criterion finds', async () => {
    const [{ values }] = (await merlon.call(facetDevices, { org, body: { terms: { fields: ['status'] } } }))
      .results;
    for (const status of HEALTH_STATUSES.filter((name) => name !== 'ERROR')) {
      const { num_found } = await merlon.call(searchDevices, {
        org,
        body: { criteria: { status: [status] }, rows: 0 },
      });
      expect(num_found, status).toBeGreaterThan(0);
      expect(values.find(({ id }) => id === status).total, status).toBe(num_found);
    }
  });

  test('an invited device, which has no name, is sorted by the address that stands for one', async () => {
    const body = { sort: [{ field: 'name', order: 'ASC' }], rows: 1000 };
    const { results } = await merlon.call(searchDevices, { org, body });
    const shown = results.map(({ name, email }) => (name || email).toLowerCase());
    expect(shown).toContain('starter01@northwind.example');
    expect(shown).toEqual(shown.toSorted());
  });

  test('it takes the vendor’s other spellings', async () => {
    const count = async (body) => (await merlon.call(searchDevices, { org, body })).num_found;
    const all = await count({});
    expect(await count({ criteria: { status: ['ALL'] }, sort: [{ field: 'status', order: 'asc' }] })).toBe(
      all,
    );
    expect(await count({ criteria: { status: ['BYPASS_ON'] } })).toBe(2);
    const old = await count({ criteria: { sensor_version: ['3.9.2.2698'] } });
    expect(await count({ exclusions: { sensor_version: ['windows:3.9.2.2698'] } })).toBe(all - old);
  });
});

describe('codes', () => {
  test.each([
    ['a demo tenant', () => org, 2000001],
    ['a linked tenant', () => linked.org, 4000001],
  ])('on %s, only an administrator who may write gets them', async (_, tenantOf, deviceId) => {
    const tenant = tenantOf();
    const admin = await merlon.key(tenant, 'admin');
    const token = (more) => embedToken(merlon, admin, { org: tenant, widgets: ['inventory'], ...more });
    const sees = async (as) => {
      const one = await merlon.request(getDevice, { org: tenant, params: { deviceId }, as });
      const many = await merlon.request(searchDevices, { org: tenant, body: {}, as });
      expect([one.status, many.status]).toEqual([200, 200]);
      return [one, many].map(({ text }) => /(uninstall|activation)_code"/.test(text));
    };
    for (const as of [admin, await token({ actions: ['uninstall'] })])
      expect(await sees(as)).toEqual([true, true]);
    const others = [
      await merlon.key(tenant, 'viewer'),
      await merlon.key(tenant, 'analyst'),
      await token({ access: 'read', actions: ['uninstall'] }),
      await token({}),
    ];
    for (const as of others) expect(await sees(as)).toEqual([false, false]);
  });

  test('they cannot be searched for, and the vendor’s export loses them', async () => {
    const { org: tenant, vendor } = linked;
    for (const body of [
      { query: 'uninstall\\_code:A*' },
      { sort: [{ field: 'activation_code', order: 'ASC' }] },
    ])
      expect(outcomeOf(await merlon.request(searchDevices, { org: tenant, body }))).toBe('400 INVALID_VALUE');
    const params = { jobId: (await merlon.call(exportDevices, { org: tenant, body: {} })).id };
    await expect
      .poll(async () => (await merlon.call(getJob, { org: tenant, params })).status)
      .toBe('COMPLETED');
    vendor.faultyPaths = /download/;
    vendor.fault = (_, response) =>
      response.end('name,uninstallCode,Activation Code,os\nA,SECRET,SECRET,=1+1\n');
    const file = await merlon.call(downloadJob, { org: tenant, params });
    vendor.fault = undefined;
    expect(parse(file, { bom: true })).toEqual([
      ['name', 'os'],
      ['A', "'=1+1"],
    ]);
  });

  test('a token that may only read gets no company code', async () => {
    const as = await embedToken(merlon, await merlon.key(org, 'admin'), {
      org,
      widgets: ['inventory'],
      access: 'read',
    });
    expect(outcomeOf(await merlon.request(resources.getConfigTemplate, { org, as }))).toBe(
      '403 READ_ONLY_TOKEN',
    );
  });
});

describe('actions', () => {
  test.each([
    [{ action_type: 'QUARANTINE', device_id: [2000001] }, 'needs options.toggle'],
    [{ action_type: 'QUARANTINE', options: { toggle: 'ON' } }, 'either device_id or search'],
    [quarantine([]), 'Name a device'],
    [{ ...quarantine(undefined), search: { critera: { id: [1] } } }, 'no such member'],
    [{ action_type: 'UPDATE_POLICY', device_id: [2000001], options: { policy_id: 5 } }, 'no policy 5'],
    [{ action_type: 'DELETE_SENSOR', device_id: [2000001] }, 'FIN-LT-001 still has a sensor'],
    [quarantine([2000001, 4000001]), 'Device 4000001 was not found'],
    [
      {
        action_type: 'UPDATE_SENSOR_VERSION',
        device_id: [2000542],
        options: { sensor_version: { WINDOWS: '4.0.3.2029' } },
      },
      'does not support',
    ],
  ])('%j is refused, and not recorded', async (body, cause) => {
    expect((await act(body)).json.message).toContain(cause);
    expect(await requestsOn(2000001)).toEqual([]);
  });

  test('each kind needs its own permission, and a token must name the grave ones', async () => {
    const uninstall = { action_type: 'UNINSTALL_SENSOR', device_id: [1] };
    const scan = { action_type: 'BACKGROUND_SCAN', device_id: [1], options: { toggle: 'ON' } };
    const admin = await merlon.key(org, 'admin');
    const token = (more) => embedToken(merlon, admin, { org, widgets: ['device-actions'], ...more });
    const outcomes = async (as) =>
      (await Promise.all([scan, quarantine([1]), uninstall].map((body) => act(body, { as })))).map(
        ({ status }) => status,
      );
    expect(await outcomes(await merlon.key(org, 'viewer'))).toEqual([403, 403, 403]);
    expect(await outcomes(await merlon.key(org, 'analyst'))).toEqual([404, 404, 403]);
    expect(await outcomes(await token({}))).toEqual([404, 403, 403]);
    expect(await outcomes(await token({ actions: ['quarantine'] }))).toEqual([404, 404, 403]);
    expect(await outcomes(await token({ actions: ['uninstall'] }))).toEqual([404, 403, 404]);
  });

  test('a token for one device reaches no other, by id or by search', async () => {
    const [own, other] = await Promise.all(
      ['WARD-WS-001', 'WARD-WS-002'].map((name) => deviceCalled(merlon, name)),
    );
    const scope = { org, widgets: ['device-actions'], actions: ['quarantine'], device_ids: [own.id] };
    const as = await embedToken(merlon, await merlon.key(org), scope);
    expect(outcomeOf(await act(quarantine([own.id, other.id]), { as }))).toBe('404 NOT_FOUND');
    expect((await merlon.request(getDevice, { org, params: { deviceId: other.id }, as })).status).toBe(404);
    expect((await act({ ...quarantine(undefined), search: { query: 'name:WARD' } }, { as })).status).toBe(
      204,
    );
    const { results } = await merlon.call(actions.searchDeviceRequests, { org, body: {}, as });
    expect(results.map(({ device_id }) => device_id)).toEqual([own.id]);
    expect(await requestsOn(other.id)).toEqual([]);
  });

  test('a request outlives a restart, is picked up, and is in the audit trail with its reason', async () => {
    const { id } = await deviceCalled(merlon, 'WARD-WS-003');
    await act({ ...quarantine([id]), reason: 'Ticket 4711' });
    await merlon.restart();
    await expect
      .poll(() => requestsOn(id), SLOWLY)
      .toMatchObject([{ status: 'CONFIRMED', reason: 'Ticket 4711' }]);
    expect((await deviceCalled(merlon, 'WARD-WS-003')).quarantined).toBe(true);
    const { results } = await merlon.call(searchAuditTrail, { org, body: { query: 'description:4711' } });
    expect(results).toMatchObject([
      { description: `Requested QUARANTINE for device ${id}. Reason: Ticket 4711` },
    ]);
  });

  test('a release replaces a quarantine that is still waiting', async () => {
    const { id } = await deviceCalled(merlon, 'SPARE-LT-01');
    await act(quarantine([id]));
    await act(quarantine([id], 'OFF'));
    expect(await requestsOn(id)).toMatchObject([
      { action: 'RELEASE', status: 'WAITING' },
      { action: 'QUARANTINE', status: 'SUPERSEDED' },
    ]);
  });

  test('an imported tenant has no sensors to act on', async () => {
    const lab = await merlon.tenantWith(devicesSeenAtOnce(1));
    expect(outcomeOf(await act(quarantine([1]), { org: lab }))).toBe('501 NEEDS_LINKED_TENANT');
    expect(await requestsOn(1, lab)).toEqual([]);
  });
});

describe('on a linked tenant', () => {
  async function withFault(fault, faultyPaths, work) {
    Object.assign(linked.vendor, { fault, faultyPaths });
    return work().finally(() => (linked.vendor.fault = undefined));
  }

  test('the vendor gets its own request, without the reason', async () => {
    await act({ ...quarantine([4000002]), reason: 'Ours alone' }, { org: linked.org });
    const { body } = linked.vendor.requests.findLast(({ url }) => url.endsWith('/device_actions'));
    expect(JSON.parse(body)).toEqual(quarantine([4000002]));
  });

  test('a refusal names the right to add, and one inside a 200 is no request', async () => {
    const refused = await withFault(FAULTS.refused, /device_actions/, () =>
      act(quarantine([4000003]), { org: linked.org }),
    );
    expect(refused.json.message).toContain('device.quarantine:EXECUTE');
    const softly = (_, response) => sendJson(response, { success: false, message: 'Not now' });
    const answer = await withFault(softly, /device_actions/, () =>
      act(quarantine([4000003]), { org: linked.org }),
    );
    expect(answer.json.message).toContain('Not now');
    expect(await requestsOn(4000003, linked.org)).toEqual([]);
  });

  test('requests are still listed when their devices cannot be read', async () => {
    await act(quarantine([4000004]), { org: linked.org });
    const body = { criteria: { device_id: [4000004] } };
    const answer = await withFault(FAULTS.broken, /devices\/_search/, () =>
      merlon.call(actions.searchDeviceRequests, { org: linked.org, body }),
    );
    expect(answer).toMatchObject({
      results: [{ status: 'REQUESTED' }],
      unchecked: expect.stringContaining('500'),
    });
  });

  test('the template comes as text, and an install goes as a form', async () => {
    const tenant = linked.org;
    const file = await merlon.call(resources.getConfigTemplate, { org: tenant });
    expect(file).toMatch(/^\[customer\]\nEncodedCompanyCode = \w{20}\n/);
    const [machine] = (
      await merlon.call(resources.searchResources, { org: tenant, body: { query: 'BACKOFFICE-01' } })
    ).results;
    const install_request = {
      compute_resources: [machine.uuid, 'gone'].map((id) => ({
        resource_manager_id: machine.vcenter_uuid,
        compute_resource_id: id,
      })),
      sensor_types: [{ device_type: 'WINDOWS', architecture: '64', type: 'WINDOWS', version: '4.0.1.1428' }],
    };
    const body = { action_type: 'INSTALL', install_request, file };
    expect(await merlon.call(resources.installSensors, { org: tenant, body })).toEqual({
      type: 'WARN',
      code: 'INSTALL_SENSOR_REQUEST_PROCESSED,COMPUTE_RESOURCE_NOT_FOUND',
    });
    expect(linked.vendor.requests.at(-1).body).toContain('name="install_request"; filename="request.json"');
  });
});

describe('a request’s status', () => {
  const asked = Date.UTC(2026, 2, 2);
  test.each([
    [
      'the cloud has marked it, and the sensor has not been heard',
      'QUARANTINE',
      { quarantined: true },
      -MINUTE,
      MINUTE,
      'REQUESTED',
    ],
    ['the sensor has checked in with it', 'QUARANTINE', { quarantined: true }, MINUTE, HOUR, 'CONFIRMED'],
    ['the device went quiet', 'QUARANTINE', { quarantined: true }, -MINUTE, HOUR, 'WAITING'],
    ['it has checked in, unchanged', 'QUARANTINE', {}, MINUTE, MINUTE, 'REQUESTED'],
    ['it is unchanged after a day', 'QUARANTINE', {}, 2 * DAY, 2 * DAY, 'NOT_APPLIED'],
    ['its sensor is gone', 'QUARANTINE', { status: 'DEREGISTERED' }, -MINUTE, HOUR, 'NOT_APPLIED'],
    ['no record shows a deleted file', 'DELETE_FILE', {}, MINUTE, MINUTE, 'SENT'],
    [
      'a scan has already ended',
      'SCAN',
      { scan_last_complete_time: isoTime(asked + 1) },
      MINUTE,
      MINUTE,
      'CONFIRMED',
    ],
    [
      'an uninstalled sensor never checks in',
      'UNINSTALL',
      { status: 'DEREGISTERED' },
      -MINUTE,
      HOUR,
      'CONFIRMED',
    ],
  ])('%s', (_, action, members, contact, age, expected) => {
    const device = {
      id: 1,
      name: 'A',
      status: 'REGISTERED',
      last_contact_time: isoTime(asked + contact),
      ...members,
    };
    expect(statusOf({ action, target: null, create_time: asked }, device, asked + age)).toBe(expected);
  });
});
