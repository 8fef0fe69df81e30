import { findHashes, lookUpHashes, reportOnHash } from 'merlon/hashes';
import { hash } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { addPersonalKey, listPersonalKeys, revokePersonalKey } from '../../shared/api/personal-keys';
import * as api from '../../shared/api/reputation';
import { getContext, listTenants } from '../../shared/api/tenants';
import { createClient } from '../../shared/client/client';
import { accessTo } from '../../shared/hashes/access';
import { reportOnFile } from '../../shared/hashes/report';
import { judgeHashes } from '../../shared/hashes/verdicts';
import { demoSession, VIEWER } from '../support/accounts';
import {
  BAD,
  FILES,
  GOOD,
  LOADED,
  overrideOf,
  SAVED,
  STOPPED,
  strangers,
  UNRATED,
  UNSEEN,
} from '../support/hashes';
import { sendJson } from '../support/listen';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { CAST, launch, md5Of, proc, sha256Of } from '../support/telemetry';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const { signal } = new AbortController();
let merlon, cloud, vendor;

async function tenantAt(org) {
  const options = { baseUrl: merlon.url, apiKey: merlon.apiToken, org };
  const facts = await createClient(options).call(getContext, {});
  const client = createClient({ ...options, orgId: facts.tenant.org_id });
  const access = accessTo(client, facts);
  // A refusal of a private call is remembered, and one test's must not reach the next.
  access.refused.clear();
  const verdicts = (...hashes) => judgeHashes(access, hashes, signal);
  return {
    org,
    verdicts,
    call: (call, body) => client.call(call, { body }),
    standings: async (...hashes) => (await verdicts(...hashes)).map(({ standing }) => standing),
    report: (file) => reportOnFile(access, file, signal),
  };
}
const freshTenant = async () => tenantAt(await merlon.tenantWith(FILES));

beforeAll(async () => {
  [merlon, cloud] = await Promise.all([Merlon.start({ seeded: true }), Merlon.start()]);
  await Promise.all([cloud.import('LINKED', FILES), merlon.import('HELD', FILES)]);
  vendor = await startVendor(backedBy(cloud));
  await merlon.link('LINKED', vendor);
});

afterAll(async () => {
  vendor.close();
  await Promise.all([merlon.remove(), cloud.remove()]);
});

describe.each(['HELD', 'LINKED'])('a lookup in %s', (org) => {
  test('finds a file in every role, and tells never seen from clean', async () => {
    const { standings, verdicts } = await tenantAt(org);
    expect(await standings(BAD, GOOD, UNRATED, SAVED, LOADED, STOPPED, UNSEEN)).toEqual([
      'malicious',
      'clean',
      'unrated',
      'unrated',
      'unrated',
      'unrated',
      'unseen',
    ]);
    expect(await verdicts(md5Of('up.exe'), hash('sha1', 'a'))).toMatchObject([
      { standing: 'malicious', sha256: BAD },
      { standing: 'unchecked', fault: { code: 'NO_SHA1' } },
    ]);
  });

  test('says on which devices it ran, was blocked or was only written', async () => {
    const { report } = await tenantAt(org);
    expect(await report(BAD)).toMatchObject({
      alerts: { total: 1, open: 1 },
      whereabouts: {
        devices: [
          { device_name: 'LAPTOP-1', ran: true },
          { device_name: 'SERVER-2', ran: false, written: true },
        ],
      },
    });
    expect((await report(STOPPED)).whereabouts.devices).toMatchObject([{ blocked: true, ran: false }]);
    expect((await report(sha256Of('powershell.exe'))).signature).toMatchObject({
      signer: 'Microsoft Windows',
    });
  });

  test('puts a ban or an approval above the reputation', async () => {
    const { call, standings } = await tenantAt(org);
    const added = [
      await call(api.addOverride, overrideOf(GOOD)),
      await call(api.addOverride, overrideOf(BAD.toUpperCase(), 'WHITE_LIST')),
    ];
    expect(await standings(GOOD, BAD, md5Of('winword.exe'))).toEqual(['banned', 'approved', 'banned']);
    await call(
      api.deleteOverrides,
      added.map(({ id }) => id),
    );
    expect(await standings(GOOD, BAD)).toEqual(['clean', 'malicious']);
  });
});

describe('on a linked tenant', () => {
  async function withFault(fault, faultyPaths, work) {
    Object.assign(vendor, { fault, faultyPaths });
    return work(await tenantAt('LINKED')).finally(() => (vendor.fault = undefined));
  }

  test('500 hashes cost at most 38 requests', async () => {
    const { standings } = await tenantAt('LINKED');
    const before = vendor.requests.length;
    const found = await standings(BAD, SAVED, LOADED, STOPPED, ...strangers(496));
    expect(vendor.requests.length - before).toBeLessThanOrEqual(38);
    expect(found).toEqual(['malicious', 'unrated', 'unrated', 'unrated', ...Array(496).fill('unseen')]);
  });

  test('a failed search or a capped list is never taken for a good answer', async () => {
    expect(await withFault(FAULTS.broken, /facet_jobs/, ({ standings }) => standings(BAD, UNSEEN))).toEqual([
      'malicious',
      'unchecked',
    ]);
    const capped = (_, response) => sendJson(response, { results: [], num_found: 20_000 });
    expect(await withFault(capped, /overrides/, ({ standings }) => standings(BAD, GOOD, UNSEEN))).toEqual([
      'malicious',
      'unchecked',
      'unchecked',
    ]);
  });

  test('the cloud’s word is taken where it answers, and its empty answer is a failure', async () => {
    const withCloud = (answer) => (request, response) =>
      request.url.includes('devices')
        ? sendJson(response, { results: [{ organization_id: 7 }] })
        : answer(response);
    const ask = (answer) =>
      withFault(withCloud(answer), /devices\/_search|reputations\/hashes/, ({ verdicts }) =>
        verdicts(UNSEEN),
      );
    expect(await ask((response) => sendJson(response, { reputation: 'KNOWN_MALWARE' }))).toMatchObject([
      { standing: 'malicious', source: 'cloud', isSeen: false },
    ]);
    expect(await ask((response) => response.writeHead(204).end())).toMatchObject([
      { standing: 'unseen', hasCloudFailed: true },
    ]);
  });

  test('observations are searched where processes are refused', async () => {
    const [verdict] = await withFault(FAULTS.refused, /\/processes\//, ({ verdicts }) => verdicts(BAD));
    expect(verdict.isSeen).toBe(true);
    expect(vendor.requests.some(({ url }) => url.includes('/observations/'))).toBe(true);
  });
});

describe('where Merlon holds the data', () => {
  const cert = (signed_by, override_list = 'BLACK_LIST') => ({
    override_list,
    override_type: 'CERT',
    signed_by,
  });

  test('a signer’s ban covers what it signed, and what is imported later', async () => {
    const { org, call, standings } = await freshTenant();
    await call(api.addOverride, cert('microsoft w*'));
    await call(api.addOverride, cert('Microsoft (Windows'));
    const later = proc('later.exe', CAST.explorer, { publisher: 'Microsoft Works' });
    await merlon.import(org, [launch(later, 50), launch(proc('child.exe', later), 51)]);
    expect(await standings(sha256Of('powershell.exe'), sha256Of('later.exe'), GOOD)).toEqual([
      'banned',
      'banned',
      'clean',
    ]);
    const query = 'process_effective_reputation:COMPANY_BLACK_LIST';
    expect((await call(searchAlerts, { query })).rows).toMatchObject([
      { id: 'phish', process_effective_reputation: 'COMPANY_BLACK_LIST' },
    ]);
  });

  test('an IT tool approves what it writes, and what its children write if so told', async () => {
    const { call, standings } = await freshTenant();
    const tool = { override_list: 'WHITE_LIST', override_type: 'IT_TOOL' };
    await call(api.addOverride, { ...tool, path: 'c:\\*\\winword.exe' });
    expect(await standings(SAVED)).toEqual(['unrated']);
    await call(api.addOverride, { ...tool, path: '**\\outlook.exe', include_child_processes: true });
    expect(await standings(SAVED, LOADED)).toEqual(['approved', 'unrated']);
  });

  test('a second entry for a hash, and an MD5, are refused by name', async () => {
    const { call } = await freshTenant();
    await call(api.addOverride, overrideOf(BAD));
    await expect(call(api.addOverride, overrideOf(BAD, 'WHITE_LIST'))).rejects.toThrow(
      'It is already banned. Remove that first.',
    );
    await expect(call(api.addOverride, overrideOf(md5Of('a')))).rejects.toThrow('This is an MD5.');
  });

  test('lists, levels and uploads survive a restart', async () => {
    const { call, standings } = await freshTenant();
    const levels = { ...api.NO_AUTO_LEVELS, autoBlackListEnabled: true, blackListThreatScore: 9 };
    await call(api.setAutoLevels, levels);
    await call(api.uploadOverrides, { filename: 'a.csv', rows: [overrideOf(UNSEEN)] });
    await merlon.restart();
    expect(await standings(BAD, UNSEEN)).toEqual(['banned', 'banned']);
    expect(await call(api.getAutoLevels)).toEqual(levels);
    expect((await call(api.listUploads)).results).toMatchObject([{ filename: 'a.csv', added: 1 }]);
  });
});

test('a program gets the same answers from the package, with a server or without', async () => {
  const hashes = findHashes(`${BAD.toUpperCase()} or ${UNSEEN}`).map(({ value }) => value);
  const direct = { baseUrl: vendor.url, org: 'LINKED', apiKey: vendor.key, isVendor: true };
  for (const options of [{ baseUrl: merlon.url, org: 'HELD', apiKey: merlon.apiToken }, direct]) {
    expect(await lookUpHashes(hashes, options)).toMatchObject([
      { standing: 'malicious' },
      { standing: 'unseen' },
    ]);
    expect((await reportOnHash(BAD, options)).whereabouts.total).toBe(2);
  }
  await expect(lookUpHashes(['nonsense'], direct)).rejects.toThrow('“nonsense” is not a SHA-256');
});

test('a personal key holds no more than its owner, and ends when revoked', async () => {
  const owner = { ...(await demoSession(merlon, VIEWER)), Origin: merlon.url };
  const { token } = await merlon.call(addPersonalKey, {
    body: { name: 'Laptop', access: 'write' },
    as: owner,
  });
  const as = { 'X-Auth-Token': token };
  expect((await merlon.call(listTenants, { as })).results).toMatchObject([{ org_key: DEMO_ORG }]);
  expect(
    (await merlon.request(api.addOverride, { org: DEMO_ORG, body: overrideOf(BAD), as })).json.error_code,
  ).toBe('MISSING_PERMISSION');
  const [{ id: keyId }] = (await merlon.call(listPersonalKeys, { as: owner })).results;
  await merlon.call(revokePersonalKey, { params: { keyId }, as: owner });
  expect((await merlon.request(listTenants, { as })).status).toBe(401);
});
