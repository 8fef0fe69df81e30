import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { searchAuditTrail } from '../../shared/api/audit';
import { addLink, rekeyLink, testLink } from '../../shared/api/links';
import * as api from '../../shared/api/mssp';
import { getContext, listTenants } from '../../shared/api/tenants';
import { ANALYST, demoSession, embedToken } from '../support/accounts';
import { DEMO_ORG as org, Merlon } from '../support/merlon';
import { alerts } from '../support/records';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

let merlon, vendor, analyst, orgIds;
const outcomeOf = ({ status, json }) => `${status} ${json?.error_code ?? ''}`.trim();
const inTenant = (key, as = { 'X-Auth-Token': merlon.apiToken }) => ({
  org: key,
  as: { ...as, 'X-Merlon-Org': key },
});

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  vendor = await startVendor(backedBy(merlon, 'DEMOSOFT'));
  analyst = await demoSession(merlon, ANALYST);
  orgIds = Object.fromEntries(
    (await merlon.call(listTenants)).results.map((one) => [one.org_key, one.org_id]),
  );
  const note = { params: { customerKey: org }, body: { note: 'Renewal is at risk' } };
  await merlon.call(api.setCustomerNote, { ...inTenant('DEMOMSSP', analyst), ...note });
  await merlon.call(api.setCustomerNote, {
    ...inTenant('DEMOMSSP', analyst),
    ...note,
    params: { customerKey: 'DEMOSHOP' },
  });
});

afterAll(async () => {
  vendor.close();
  await merlon.remove();
});

test('a customer’s administrator learns of no other customer, and of no note', async () => {
  const mine = inTenant(org, await merlon.key(org, 'admin'));
  const terms = { fields: ['org_key', 'name', 'note', 'manager', 'kind'] };
  const answers = await Promise.all([
    merlon.request(api.getOverview, mine),
    merlon.request(api.searchCustomers, { ...mine, body: {} }),
    merlon.request(api.facetCustomers, { ...mine, body: { terms } }),
    merlon.request(api.findSwitchable, mine),
    merlon.request(api.listDelegations, { ...mine, params: { orgId: orgIds[org] } }),
    merlon.request(searchAuditTrail, { ...mine, body: {} }),
  ]);
  for (const { status, text } of answers) {
    expect(status).toBe(200);
    expect(text).not.toMatch(/DEMOSHOP|DEMOSOFT|Tailspin|Fabrikam|Renewal/);
  }
  expect((await merlon.call(api.searchCustomers, { ...mine, body: { query: 'renewal' } })).num_found).toBe(0);

  const noteOn = (customerKey) =>
    merlon.request(api.setCustomerNote, { ...mine, params: { customerKey }, body: { note: 'x' } });
  expect((await noteOn('DEMOSHOP')).text).toBe((await noteOn('NOSUCHORG')).text);
  expect(outcomeOf(await noteOn(org))).toBe('403 NOT_ITS_MANAGER');
});

test('a token sees its tenant’s customers only as far as its key does', async () => {
  const keysSeenBy = async (key, tenant) => {
    const as = await embedToken(merlon, key, { org: tenant, widgets: ['mssp'] });
    return (await merlon.call(api.getOverview, { org: tenant, as })).results.map((row) => row.tenant.org_key);
  };
  const operator = { 'X-Auth-Token': merlon.apiToken };
  await merlon.tenantWith(alerts(1));
  expect(await keysSeenBy(operator, 'DEMOMSSP')).toEqual(['DEMOMSSP', 'DEMOHLTH', 'DEMOSOFT', 'DEMOSHOP']);
  expect(await keysSeenBy(operator, org)).toEqual([org]);
  expect(await keysSeenBy(await merlon.key('DEMOMSSP', 'admin'), 'DEMOMSSP')).toEqual(['DEMOMSSP']);
});

test('notes can be searched by their managers, and outlive a restart', async () => {
  await merlon.restart();
  const { results } = await merlon.call(api.searchCustomers, {
    ...inTenant(org, analyst),
    body: { query: 'note:renewal' },
  });
  expect(results.map(({ org_key, note }) => [org_key, note.by]).sort()).toEqual([
    ['DEMOHLTH', ANALYST],
    ['DEMOSHOP', ANALYST],
  ]);
});

describe('delegation', () => {
  const tokenOf = async (key) => (await merlon.call(api.makeManagementToken, { org: key, body: {} })).token;
  const takeOver = (manager, targetOrgKey, token) =>
    merlon.request(api.takeOverTenant, { org: manager, body: { targetOrgKey, token } });

  test('a token works once, only the latest works, and a wrong one tells nothing', async () => {
    const lab = await merlon.tenantWith(alerts(1));
    const [old, token] = [await tokenOf(lab), await tokenOf(lab)];
    const refusals = [await takeOver('DEMOMSSP', lab, old), await takeOver('DEMOMSSP', 'NOSUCHORG', token)];
    expect(refusals.map(outcomeOf)).toEqual(['400 INVALID_VALUE', '400 INVALID_VALUE']);
    expect(refusals[0].text).toBe(refusals[1].text);
    expect(outcomeOf(await takeOver(lab, lab, token))).toBe('400 INVALID_VALUE');
    expect(outcomeOf(await takeOver(org, lab, token))).toBe('409 ALREADY_MANAGED');
    expect((await takeOver('DEMOMSSP', lab, token)).json.parent_org_key).toBe('DEMOMSSP');

    await merlon.call(api.endManagement, { org: lab, as: await merlon.key(lab, 'admin') });
    expect((await merlon.call(getContext, { org: lab })).tenant.parent_org_key).toBeUndefined();
    expect(outcomeOf(await takeOver('DEMOMSSP', lab, token))).toBe('400 INVALID_VALUE');
  });

  test('an MSSP cannot be managed, and a customer that the operator placed cannot leave', async () => {
    expect(outcomeOf(await merlon.request(api.makeManagementToken, { org: 'DEMOMSSP', body: {} }))).toBe(
      '409 MANAGES_OTHERS',
    );
    expect(
      outcomeOf(await merlon.request(api.endManagement, { org, as: await merlon.key(org, 'admin') })),
    ).toBe('403 NEEDS_OPERATOR');
  });
});

describe('linking from the console', () => {
  test('a loopback address is refused before anything is sent, unless the operator allows it', async () => {
    const urls = [vendor.url, vendor.url.replace('http://127.0.0.1', 'https://localhost')];
    for (const url of urls) {
      const { json } = await merlon.request(addLink, {
        body: { org_key: 'NEAR', name: 'Near', url, token: vendor.key },
      });
      expect(json.message).toContain('--allow-private-upstreams');
    }
    expect(vendor.requests).toEqual([]);
  });

  test('a key that fails leaves the old one, and a test finds what is licensed', async () => {
    await merlon.link('OURS', vendor);
    const params = { tenantKey: 'OURS' };
    const refused = await merlon.request(rekeyLink, {
      params,
      body: { url: vendor.url, token: 'WRONGSECRET/ID' },
    });
    expect(refused.json.message).toMatch(/does not recognise.*Nothing was saved/);
    expect((await merlon.call(searchAlerts, { org: 'OURS', body: { rows: 1 } })).results).toHaveLength(1);

    expect((await merlon.call(testLink, { params, body: {} })).licensing).toMatchObject({
      ENTERPRISE_EDR: 'YES',
      CONTAINERS: 'YES',
      FIREWALL: 'UNKNOWN',
    });
    Object.assign(vendor, { fault: FAULTS.refused, faultyPaths: /\/processes\/|^\/ubs/ });
    expect(await merlon.call(testLink, { params, body: {} })).toMatchObject({
      licensing: { ENTERPRISE_EDR: 'NO', XDR: 'NO' },
      missing: ['ubs.org.sha256:READ'],
    });
    const { results } = await merlon.call(api.searchCustomers, { ...inTenant(org), body: { query: 'OURS' } });
    expect(results[0].features).toEqual(['ENDPOINT_STANDARD', 'CONTAINERS', 'FIREWALL']);
  });
});
