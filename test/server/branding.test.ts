import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { getBranding, getHostBrand, saveBranding } from '../../shared/api/branding';
import { requestPasswordReset } from '../../shared/api/session';
import { getContext } from '../../shared/api/tenants';
import { addUser } from '../../shared/api/users';
import { VIEWER } from '../support/accounts';
import { BRAND, dataOf, MSSP_ORG, ring, setBrand } from '../support/brands';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { sampleInput } from './samples';

const SHOP = 'DEMOSHOP';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>';
const mails = [];
let merlon, smtp;

const brandIn = async (org, as) => (await merlon.call(getContext, { org, as })).brand;
const brandAt = async (host) => (await merlon.call(getHostBrand, { query: { host }, as: {} })).brand;

async function save(org, body, as) {
  const { version } = await merlon.call(getBranding, { org });
  return merlon.request(saveBranding, { org, body: { settings: {}, version, ...body }, as });
}

beforeAll(async () => {
  smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, _, done) {
      mails.push((await stream.toArray()).join('').replaceAll('=\r\n', '').replaceAll('=3D', '='));
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const env = { MERLON_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` };
  merlon = await Merlon.start({ seeded: true, env });
  await setBrand(merlon, MSSP_ORG, { ...BRAND, name: 'Rampart <b>Watch' }, ['SOC.rampart.example']);
  await setBrand(merlon, SHOP, { name: 'Tailspin Guard', accent: '#7A1F5C' }, ['guard.tailspin.example']);
});

afterAll(async () => {
  smtp.close();
  await merlon.remove();
});

test.each([
  [{ logo: dataOf(SVG, 'image/svg+xml') }, 'An SVG can hold script'],
  [{ logo: dataOf(SVG) }, 'An SVG can hold script'],
  [{ favicon: 'https://elsewhere.example/a.png' }, 'PNG, JPEG'],
  [{ logo: dataOf(Buffer.concat([ring(), Buffer.alloc(262_144)])) }, 'at most 256 kB'],
  [{ accent: 'red; background: url(x)' }, 'a colour such as'],
  [{ support_url: 'javascript:alert(1)' }, 'must start with'],
  [{ name: 'A\r\nBcc: b@example.com' }, 'one line'],
  [{ name: 'A {name}' }, 'cannot hold'],
  [{ font: 'x}' }, 'one of inter'],
  [{ radius: 17 }, 'from 0 to 16'],
  [{ colour: '#000000' }, 'no such member'],
])('bad setting %# is refused, and named', async (settings, words) => {
  const { status, json } = await save(DEMO_ORG, { settings });
  expect([status, json.field]).toEqual([400, `settings.${Object.keys(settings)[0]}`]);
  expect(json.message).toContain(words);
});

test('a picture is served as what its bytes are, in a sandbox', async () => {
  const org = await merlon.tenantWith([alert()]);
  const bytes = Buffer.concat([ring(), Buffer.from('<script>alert(1)</script>')]);
  await setBrand(merlon, org, { logo: dataOf(bytes, 'text/html') });
  const address = merlon.url + (await brandIn(org)).logo_path;
  const { headers } = await fetch(address);
  expect([headers.get('Content-Type'), headers.get('X-Content-Type-Options')]).toEqual([
    'image/png',
    'nosniff',
  ]);
  expect(headers.get('Content-Security-Policy')).toMatch(/default-src 'none'.*sandbox/);
  await setBrand(merlon, org);
  expect([(await fetch(address)).status, await brandIn(org)]).toEqual([404, undefined]);
});

test('a customer’s administrator changes nothing, and learns of no other customer', async () => {
  const as = await merlon.key(DEMO_ORG, 'admin');
  const branding = await merlon.call(getBranding, { org: DEMO_ORG, as });
  expect(branding).toMatchObject({ may_edit: false, hosts: [], inherited: { accent: BRAND.accent } });
  const taken = await save(DEMO_ORG, { hosts: ['guard.tailspin.example'] }, as);
  expect(taken.json.error_code).toBe('NOT_ITS_MANAGER');
  expect(JSON.stringify([branding, taken.json, await brandIn(DEMO_ORG, as)])).not.toMatch(
    /tailspin|DEMOSHOP|DEMOMSSP/i,
  );
});

test('host names are the operator’s to give, each to one tenant', async () => {
  const admin = await merlon.key(MSSP_ORG, 'admin');
  expect((await save(MSSP_ORG, { hosts: ['a.example'] }, admin)).json.error_code).toBe('NEEDS_OPERATOR');
  expect((await save(DEMO_ORG, { hosts: ['soc.rampart.example'] })).json.message).toContain('already has');
  expect((await save(DEMO_ORG, { hosts: ['https://a.example'] })).json.message).toContain(
    'is not a host name',
  );
  expect(await brandAt('unknown.example')).toBeUndefined();
});

test('a save over a change that was not seen is refused', async () => {
  expect((await save(SHOP, { version: 0 })).json.error_code).toBe('CHANGED_MEANWHILE');
});

test('mail wears the brand, keeps its name as text, and leads to its host name', async () => {
  await merlon.call(requestPasswordReset, { params: { loginId: VIEWER }, as: {} });
  const mail = await vi.waitUntil(() => mails[0], 10_000);
  expect(mail).toContain('From: "Rampart <b>Watch" <merlon@localhost>');
  expect(mail).toContain('Subject: Reset your Rampart <b>Watch password');
  expect(mail).toMatch(/<a href="http:\/\/soc\.rampart\.example:\d+\/reset-password#user=/);
  expect(mail).toContain('Rampart &#60;b&#62;Watch</h2>');
  expect(mail).toContain('For help: soc@rampart.example');
  expect(mail).toContain('Content-ID: <logo>');
  expect(mail).not.toContain('Merlon');

  const person = { email: 'new@tailspin.example', first_name: 'New', last_name: 'Person' };
  await merlon.call(addUser, { org: SHOP, body: { ...sampleInput(addUser, SHOP).body, ...person } });
  expect(mails[1]).toContain('Subject: Your invitation to Tailspin Guard');
  expect(mails[1]).toContain('http://guard.tailspin.example:');
});

test('customers inherit what they do not override, also by host name and after a restart', async () => {
  await merlon.restart();
  const [mssp, shop] = [await brandIn(MSSP_ORG), await brandIn(SHOP)];
  expect(await brandIn(DEMO_ORG)).toEqual(mssp);
  expect(shop).toMatchObject({
    name: 'Tailspin Guard',
    logo_path: mssp.logo_path,
    tokens: { '--m-light-accent': '#7a1f5c', '--m-light-nav': BRAND.navigation, '--m-radius': '10px' },
  });
  expect([await brandAt('soc.rampart.example'), await brandAt('Guard.Tailspin.example.')]).toEqual([
    mssp,
    shop,
  ]);
});
