import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchAuditTrail } from '../../shared/api/audit';
import {
  facetResources,
  searchApplianceComponents,
  searchResources,
} from '../../shared/api/compute-resources';
import { facetDevices } from '../../shared/api/devices';
import * as gateways from '../../shared/api/gateways';
import * as api from '../../shared/api/public-cloud';
import { EXPIRED_PEM, KEY_PEM, projectOf, roleIn, VALID_PEM } from '../support/cloud';
import { sendJson } from '../support/listen';
import { DEMO_ORG as org, Merlon } from '../support/merlon';
import { startVendor } from '../support/vendor';

let merlon;
beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
});
afterAll(() => merlon.remove());

const call = (which, input) => merlon.call(which, { org, ...input });
const refusal = async (which, input) => {
  const { json } = await merlon.request(which, { org, ...input });
  return `${json?.error_code} ${json?.field}`;
};
const accounts = async (criteria, key = org) =>
  (await call(api.searchAccounts, { org: key, body: { criteria, rows: 100 } })).results;
const machinesOf = async (id) =>
  (await call(searchResources, { body: { criteria: { cloud_provider_account_id: [id] }, rows: 100 } }))
    .results;
const allGateways = async () =>
  (await call(searchApplianceComponents, { body: { criteria: { type: [gateways.GATEWAY_TYPE] } } })).results;

test.each(['DEMOMSSP', 'DEMOHLTH', 'DEMOSOFT', 'DEMOSHOP'])(
  'each cloud machine of %s is in a listed account',
  async (key) => {
    const input = { org: key, body: { terms: { fields: ['cloud_provider_account_id'] } } };
    const facets = [await call(facetResources, input), await call(facetDevices, input)].flatMap(
      ({ terms, results }) => terms ?? results,
    );
    const used = new Set(facets.flatMap(({ values }) => values.map(({ id }) => id)).filter(Boolean));
    const listed = await accounts({ status: ['ACTIVE'] }, key);
    expect(new Set(listed.map((one) => one.cloud_provider_account_id))).toEqual(used);
    for (const one of listed)
      expect(
        (await merlon.request(api.updateAccount, { org: key, params: api.paramsOf(one), body: one })).status,
      ).toBeLessThan(300);
  },
);

test('the simulated cloud refuses by code and field, and stores nothing then', async () => {
  const id = '000000000042';
  const { external_id } = await call(api.getExternalId);
  const adding = (credential, regions = ['eu-west-1']) =>
    refusal(api.addAccount, {
      body: {
        cloud_provider: 'AWS',
        cloud_provider_account_id: id,
        name: 'a',
        regions,
        credential: { external_id, ...credential },
      },
    });
  expect(await adding({ role_arn: roleIn(id, 'missing') })).toBe('ROLE_NOT_FOUND role_arn');
  expect(await adding({ role_arn: roleIn(id), external_id: 'other' })).toBe('EXTERNAL_ID_MISMATCH role_arn');
  expect(await adding({ role_arn: roleIn('111111111111') })).toBe('INVALID_VALUE role_arn');
  expect(await adding({ role_arn: roleIn(id) }, ['uksouth'])).toBe('INVALID_REGION regions');
  const file = `account_id,role_arn,regions\n${id},${roleIn(id)},eu-west-1\n1.23457E+11,${roleIn(id)},eu-west-1`;
  const { json } = await merlon.request(api.importAccounts, {
    org,
    params: { provider: 'AWS' },
    body: { file },
  });
  expect(json.message).toMatch(/^Line 3: A spreadsheet/);
  expect(await accounts({ cloud_provider_account_id: [id] })).toEqual([]);
});

test('machines follow their account’s regions, through a race and a restart, and members outlive their parent', async () => {
  const body = projectOf('race-project', { account_type: 'MANAGEMENT' });
  const [id, params, parent_account] = ['race-project', api.paramsOf(body), api.keyOf(body)];
  const answers = await Promise.all([1, 2].map(() => merlon.request(api.addAccount, { org, body })));
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(1);
  const first = await machinesOf(id);
  await call(api.actOnAccounts, { body: { action_type: 'SYNC_INVENTORY', accounts: [parent_account] } });
  expect(await machinesOf(id)).toEqual(first);
  await call(api.updateAccount, { params, body: { ...body, regions: ['us-central1'] } });
  await call(api.actOnAccounts, { body: { action_type: 'FETCH_CHILD_ACCOUNTS', parent_account } });
  const [{ cloud_provider_account_id: member }] = await accounts({ parent_account_id: [id] });
  await call(api.onboardMembers, { body: { parent_account, account_ids: [member], regions: ['us-east1'] } });
  const [wards] = await allGateways();
  await call(gateways.deleteGateways, { body: [wards.uuid] });

  await merlon.restart();
  expect(await allGateways()).toHaveLength(2);
  expect(new Set((await machinesOf(id)).map(({ region }) => region))).toEqual(new Set(['us-central1']));
  expect(
    await refusal(api.deleteAccounts, { body: [parent_account, api.keyOf(projectOf('unknown'))] }),
  ).toMatch(/^NOT_FOUND/);
  await call(api.deleteAccount, { params });
  expect(await machinesOf(id)).toEqual([]);
  expect(await accounts({ parent_account_id: [id] })).toEqual([]);
  expect(await accounts({ cloud_provider_account_id: [member] })).toMatchObject([{ account_type: 'SINGLE' }]);
  expect(await machinesOf(member)).not.toEqual([]);
});

test('a private key or an unusable certificate reaches neither the vendor nor the audit trail', async ({
  onTestFinished,
}) => {
  const vendor = await startVendor((_, response) =>
    sendJson(response, { results: [{ organization_id: 7 }] }),
  );
  onTestFinished(vendor.close);
  await merlon.link('RELAYED', vendor);
  const input = (certificate) => ({ org: 'RELAYED', params: { uuid: 'one' }, body: { certificate } });
  const sending = (certificate) => refusal(gateways.updateCertificate, input(certificate));
  expect(await sending(VALID_PEM + KEY_PEM)).toBe('PRIVATE_KEY_GIVEN certificate');
  expect(await sending(VALID_PEM + EXPIRED_PEM)).toBe('CERTIFICATE_EXPIRED certificate');
  expect(await sending(VALID_PEM.slice(0, 200))).toBe('INVALID_CERTIFICATE certificate');
  await call(gateways.updateCertificate, input(`A note\r\n${VALID_PEM.replaceAll('\n', '\r\n')}`));
  const sent = vendor.requests.filter(({ method }) => method === 'PUT');
  expect(sent.map(({ body }) => JSON.parse(body))).toEqual([{ certificate: VALID_PEM }]);
  const { text } = await merlon.request(searchAuditTrail, { org: 'RELAYED', body: {} });
  expect(text).toContain('Replaced the certificate');
  expect(text).not.toContain('BEGIN');
});

test('an offline gateway takes no job, and one that is upgrading no other change', async () => {
  const named = async (name) => (await allGateways()).find((one) => one.name === name);
  const upgrading = (gateway, version) =>
    refusal(gateways.upgradeFirmware, { params: gateways.groupOf(gateway), body: { version } });
  const [clinic, imaging] = [await named('gateway-clinic'), await named('gateway-imaging')];
  expect(await upgrading(clinic, '1.3.0')).toMatch(/^GATEWAY_OFFLINE/);
  expect(await upgrading(imaging, '1.2.0')).toBe('INVALID_VALUE version');
  const both = await Promise.all([upgrading(imaging, '1.3.0'), upgrading(imaging, '1.2.2')]);
  expect(both.filter((outcome) => outcome.startsWith('UPGRADE_IN_PROGRESS'))).toHaveLength(1);
});
