import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchDevices } from '../../shared/api/devices';
import * as forwarders from '../../shared/api/forwarders';
import * as settings from '../../shared/api/general-settings';
import { listTenants } from '../../shared/api/tenants';
import { EVENTS_TO_S3, filterOf } from '../support/estate';
import { DEMO_ORG as org, Merlon } from '../support/merlon';

let merlon, numbered;
beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  numbered = {
    orgId: (await merlon.call(listTenants)).results.find(({ org_key }) => org_key === org).org_id,
  };
});
afterAll(() => merlon.remove());

const call = (which, input) => merlon.call(which, { org, params: numbered, ...input });
const refusal = async (which, input) => {
  const { json } = await merlon.request(which, { org, params: numbered, ...input });
  return `${json?.error_code} ${json?.field}`;
};

test('the simulated cloud refuses what the vendor would, by field', async () => {
  const adding = (more, other = org) =>
    refusal(forwarders.addForwarder, { org: other, body: { ...EVENTS_TO_S3, ...more } });
  expect(await adding({ s3_bucket_name: 'missing-one' })).toBe('NO_SUCH_BUCKET s3_bucket_name');
  expect(await adding({ s3_bucket_name: 's3://one' })).toBe('INVALID_VALUE s3_bucket_name');
  expect(await adding({ destination: 'azure' })).toBe('INVALID_VALUE azure_tenant_id');
  expect(await adding({ type: 'constructor' })).toBe('INVALID_VALUE type');
  expect(await adding({ version_constraint: '3.*.*' })).toBe('INVALID_VALUE version_constraint');
  expect(await adding({ type: 'auth.event', version_constraint: '1.0.0' }, 'DEMOSHOP')).toBe(
    'INVALID_VALUE type',
  );

  const params = { configId: (await call(forwarders.addForwarder, { body: EVENTS_TO_S3 })).id };
  const body = [filterOf('netconn_bytes_sent:[1 TO *]'), filterOf('powershell')];
  expect(await refusal(forwarders.addFilters, { params, body })).toBe('VALUE_WITHOUT_FIELD query');
  expect(await call(forwarders.listFilters, { params })).toEqual([]);
  await call(forwarders.addFilters, { params, body: body.slice(0, 1) });
  const older = { ...EVENTS_TO_S3, version_constraint: '1.0.*' };
  expect(await refusal(forwarders.updateForwarder, { params, body: older })).toBe(
    'UNDEFINED_FIELD version_constraint',
  );
  expect(await refusal(forwarders.getForwarder, { org: 'DEMOSOFT', params })).toBe('NOT_FOUND undefined');
});

test('an exclude filter takes from what an include filter lets through', async () => {
  const forwardedBy = async (...filters) => {
    const { results } = await call(forwarders.tryFilters, { body: { filters } });
    return results.reduce((sum, { forwarded }) => sum + forwarded, 0);
  };
  const [starts, shells] = ['type:endpoint.event.procstart', 'process_path:*\\\\explorer.exe'];
  const both = await forwardedBy(filterOf(`${starts} ${shells}`));
  expect(both).toBeGreaterThan(0);
  expect(await forwardedBy(filterOf(starts), filterOf(shells, 'EXCLUDE'))).toBe(
    (await forwardedBy(filterOf(starts))) - both,
  );
  expect(await forwardedBy({ ...filterOf(starts), enabled: false })).toBe(await forwardedBy());
});

test('devices are on site as the suffixes and hosts say, and all of it survives a restart', async () => {
  const offSite = async () =>
    (await call(searchDevices, { body: { query: 'last_location:OFFSITE', rows: 1 } })).num_found;
  const away = await offSite();
  expect(away).toBeGreaterThan(0);
  await call(settings.addPingHost, { body: { pingHost: 'WWW.Public.Example.' } });
  expect(await offSite()).toBe(0);
  expect(await refusal(settings.addPingHost, { body: { pingHost: 'www.public.example' } })).toBe(
    'DUPLICATE pingHost',
  );
  for (const pingHost of ['10.0.0.256', '010.0.0.1', 'https://a.example', 'a b'])
    expect(await refusal(settings.addPingHost, { body: { pingHost } })).toBe('INVALID_VALUE pingHost');
  await call(settings.removePingHost, { query: { pingHost: 'www.public.example' } });
  await call(settings.removeDnsSuffix, { query: { dnsSuffix: 'corp.northwind.example' } });
  expect(await offSite()).toBeGreaterThan(300);
  await call(settings.addPingHost, { body: { pingHost: 'dc-01.corp.northwind.example' } });
  await call(forwarders.addForwarder, { body: { ...EVENTS_TO_S3, name: 'Lasting' } });

  await merlon.restart();
  expect(await offSite()).toBe(away);
  expect(await call(settings.getLocationConfig)).toEqual({
    dnsSuffixes: [],
    pingHosts: ['dc-01.corp.northwind.example'],
  });
  expect((await call(forwarders.listForwarders)).map(({ name }) => name)).toContain('Lasting');
});
