import { expect, test } from 'vitest';
import { addLink } from '../../shared/api/links';
import * as rules from '../../shared/api/notification-rules';
import * as api from '../../shared/api/notifications';
import { sessionOf } from '../support/accounts';
import { sendJson } from '../support/listen';
import { Merlon } from '../support/merlon';
import { clockAt } from '../support/notifications';
import { alert, minutesAgo } from '../support/records';
import { FAULTS, startVendor } from '../support/vendor';

const ALLOW = ['--allow-private-upstreams'];
const SOON = { timeout: 15_000, interval: 50 };

test('on a linked tenant, backfill is silent, and appliances, a refused key and a lagging mirror are told once', async () => {
  const org = 'LINKED';
  const held = { alerts: [], status: 'CONNECTED' };
  const vendor = await startVendor(({ url }, response) => {
    const results = url.includes('/appliances/')
      ? [{ appliance_uuid: 'a', name: 'dc-1', status: held.status }]
      : url.endsWith('alerts/_search')
        ? held.alerts
        : [];
    sendJson(response, { results, num_found: results.length, num_available: results.length });
  });
  const merlon = await Merlon.start({ args: ALLOW });
  try {
    await merlon.call(addLink, {
      body: { org_key: org, name: 'Linked', url: vendor.url, token: vendor.key },
    });
    await merlon.call(rules.addAlertRule, { org, body: { name: 'All', inApp: true } });
    const conditions = ['DISCONNECTED', 'RECOVERED'];
    await merlon.call(rules.addApplianceRule, {
      org,
      body: { name: 'Down', inApp: true, component: 'APPLIANCE', conditions },
    });
    const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
    const told = async (type) =>
      (await merlon.call(api.listNotices, { query: { type }, as })).results.map(({ fields }) => fields.title);
    const began = Date.now();
    const startAfter = async (minutes) => {
      await merlon.stop();
      merlon.mirrors = true;
      await merlon.serve(ALLOW, clockAt(began + minutes * 60_000));
    };

    Object.assign(held, { alerts: [alert({ reason: 'Backfilled' })], status: 'DISCONNECTED' });
    await startAfter(1);
    await expect.poll(() => told('APPLIANCE'), SOON).toEqual(['The appliance dc-1 is disconnected']);
    await expect
      .poll(() => vendor.requests.some(({ url }) => url.includes('devices/_facet')), SOON)
      .toBe(true);

    Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /alerts/ });
    await startAfter(20);
    await expect.poll(() => told('CONNECTION'), SOON).toEqual(['Alerts from Linked are behind']);

    const { key } = vendor;
    Object.assign(vendor, { fault: undefined, key: 'REVOKED' });
    await startAfter(25);
    await expect
      .poll(async () => (await told('CONNECTION'))[0], SOON)
      .toBe('The vendor key of Linked is failing');
    await expect
      .poll(async () => (await merlon.call(rules.listApplianceRules, { org })).results[0].checkFailure, SOON)
      .toMatch(/API key/);

    vendor.key = key;
    Object.assign(held, {
      alerts: [alert({ reason: 'Fresh', backend_timestamp: minutesAgo(-22) })],
      status: 'CONNECTED',
    });
    await startAfter(30);
    await expect.poll(() => told('ALERT'), SOON).toEqual(['Severity 5: Fresh']);
    await expect
      .poll(() => told('APPLIANCE'), SOON)
      .toEqual(['The appliance dc-1 is working again', 'The appliance dc-1 is disconnected']);
    await expect
      .poll(() => told('CONNECTION'), SOON)
      .toEqual([
        'Alerts from Linked are arriving again',
        'The vendor key of Linked is failing',
        'Alerts from Linked are behind',
      ]);
  } finally {
    await merlon.remove();
    vendor.close();
  }
});
