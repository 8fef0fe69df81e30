import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ApiError } from '../../server/errors';
import { readMetadata } from '../../server/services/sso/provider';
import { searchAuditTrail } from '../../shared/api/audit';
import { updateGrant } from '../../shared/api/grants';
import { getSession, signIn } from '../../shared/api/session';
import * as sso from '../../shared/api/sso';
import { addUser, deleteUser } from '../../shared/api/users';
import { ADMIN_ROLE, newTenant, outcomeOf, profile, VIEWER_ROLE } from '../support/access';
import { PASSWORD } from '../support/accounts';
import {
  answerRequest,
  FORGERIES,
  IDENTITY,
  metadataOf,
  newIdentity,
  startDns,
} from '../support/identity-provider';
import { Merlon } from '../support/merlon';

const LOGIN_URL = 'https://idp.example/login';
const METADATA = metadataOf(LOGIN_URL);
const samlConfig = {
  enabled: true,
  entityId: 'urn:example:identity-provider',
  ssoLoginUrl: encodeURIComponent(LOGIN_URL),
  certificates: [IDENTITY.cert],
};

let merlon, dns;

beforeAll(async () => {
  dns = await startDns();
  merlon = await Merlon.start({ env: dns.env });
});
afterAll(async () => {
  dns.close();
  await merlon.remove();
});

async function withSso() {
  const lab = await newTenant(merlon);
  await lab.call(sso.saveSaml, { body: { samlConfig } });
  return lab;
}

async function begin(lab, email, forgery) {
  const { url, verifier } = await lab.call(sso.startSignOn, { as: {} });
  return {
    verifier,
    form: await answerRequest(url, await lab.call(sso.getServiceMetadata, { as: {} }), email, forgery),
  };
}

/** Gives the fragment that the browser is sent on with. */
async function post({ action, ...fields }) {
  const response = await fetch(action, {
    method: 'POST',
    body: new URLSearchParams(fields),
    redirect: 'manual',
    headers: { Origin: 'https://idp.example' },
  });
  expect(response.headers.get('Set-Cookie')).toBeNull();
  return Object.fromEntries(new URLSearchParams(response.headers.get('Location').split('#')[1]));
}

const finish = (code, verifier) => merlon.request(sso.finishSignOn, { as: {}, body: { code, verifier } });

async function signOn(lab, email, forgery) {
  const { form, verifier } = await begin(lab, email, forgery);
  const { sso: code, 'sso-fault': fault } = await post(form);
  return fault ?? { Cookie: (await finish(code, verifier)).headers.get('Set-Cookie').split(';')[0] };
}

const byPassword = async (username, password = PASSWORD) =>
  outcomeOf(await merlon.request(signIn, { body: { username, password }, as: {} }));

describe('assertions', () => {
  let lab, email;
  beforeAll(async () => {
    lab = await withSso();
    ({ email } = await lab.account(VIEWER_ROLE, 'kim@lab.example'));
  });

  test('a good one signs in, whatever the case of the address, and after a restart', async () => {
    await merlon.stop();
    await merlon.serve([], dns.env);
    expect(await merlon.call(getSession, { as: await signOn(lab, email.toUpperCase()) })).toMatchObject({
      loginName: email,
      authType: 'SSO',
    });
  });

  test.each([
    ['altered', /signature/i],
    ['unsigned', /signature/i],
    ['wrapped', /signature|multiple/i],
    ['expired', /expired|subject confirmation/i],
    ['wrong audience', /audience/],
    ['wrong recipient', /recipient/],
    ['wrong issuer', /issuer/],
    ['unsolicited', /another request/],
  ])('one that is %s is refused, and the trail says why', async (name, reason) => {
    expect(await signOn(lab, email, FORGERIES[name])).toBe('SSO_REFUSED');
    const { results } = await lab.call(searchAuditTrail, { body: { rows: 1 } });
    expect(results).toMatchObject([{ flagged: true, description: expect.stringMatching(reason) }]);
  });

  test('one signed by another key is refused, until that key is trusted too', async () => {
    const identity = await newIdentity();
    expect(await signOn(lab, email, { identity })).toBe('SSO_REFUSED');
    await lab.call(sso.saveSaml, {
      body: { samlConfig: { ...samlConfig, certificates: [IDENTITY.cert + identity.cert] } },
    });
    for (const signer of [identity, IDENTITY])
      expect(await signOn(lab, email, { identity: signer })).toHaveProperty('Cookie');
  });

  test('none can be replayed: at once, into a new request, or at another tenant', async () => {
    const { form } = await begin(lab, email);
    const both = await Promise.all([post(form), post(form)]);
    expect(both.map((one) => one['sso-fault']).sort()).toEqual(['SSO_NOT_STARTED', undefined]);
    for (const tenant of [lab, await withSso()]) {
      const fresh = (await begin(tenant, email)).form;
      // The unsigned wrapper is made to answer the new request.
      const xml = Buffer.from(form.SAMLResponse, 'base64')
        .toString()
        .replace(form.RelayState, fresh.RelayState);
      expect(await post({ ...fresh, SAMLResponse: Buffer.from(xml).toString('base64') })).toEqual({
        'sso-fault': 'SSO_REFUSED',
      });
    }
  });

  test('only the tab that started can finish, once, and not before the provider has answered', async () => {
    const [first, second, third] = [
      await begin(lab, email),
      await begin(lab, email),
      await begin(lab, email),
    ];
    expect((await finish((await post(first.form)).sso, second.verifier)).status).toBe(401);
    expect((await finish(third.form.RelayState, third.verifier)).status).toBe(401);
    const { sso: code } = await post(second.form);
    expect([
      (await finish(code, second.verifier)).status,
      (await finish(code, second.verifier)).status,
    ]).toEqual([200, 401]);
  });

  test('a provider signs in no guest, no operator and no look-alike, and all are told the same', async () => {
    const guest = await (await newTenant(merlon)).account([profile(ADMIN_ROLE, [lab.org])]);
    for (const address of [guest.email, merlon.admin.email, 'nobody@lab.example', '\u212aim@lab.example'])
      expect(await signOn(lab, address)).toBe('SSO_NO_ACCOUNT');
  });

  test('turning it off ends its sessions, and then a tenant is like one that does not exist', async () => {
    const as = await signOn(lab, email);
    await lab.call(sso.deleteSaml);
    expect((await merlon.request(getSession, { as })).status).toBe(401);
    const start = async (orgId) =>
      (await merlon.request(sso.startSignOn, { as: {}, params: { orgId } })).text;
    expect(await start(lab.orgId)).toBe(await start(999_999));
  });
});

describe('settings', () => {
  test('someone who holds less than an account here cannot change how it signs in', async () => {
    const [lab, other] = [await withSso(), await newTenant(merlon)];
    const as = await merlon.key(lab.org, 'admin');
    const wider = await lab.account([profile(ADMIN_ROLE, [lab.org, other.org])]);
    for (const [call, body] of [
      [sso.saveSaml, { samlConfig }],
      [sso.importProvider, { metadata: METADATA }],
      [sso.deleteSaml],
      [sso.setRecoveryUser, { login_id: wider.userId, password: PASSWORD }],
      [sso.migrateToSso, { status: 'completed' }],
    ])
      expect(await lab.outcome(call, { as, body })).toBe('403 BEYOND_YOUR_RIGHTS');
  });

  test('a migration goes in order, and always leaves the recovery user a way in', async () => {
    const lab = await withSso();
    const [admin, viewer] = [await lab.account(ADMIN_ROLE), await lab.person(VIEWER_ROLE)];
    const step = (status) => lab.outcome(sso.migrateToSso, { body: { status } });
    const recover = ({ userId }) =>
      lab.outcome(sso.setRecoveryUser, { body: { login_id: userId, password: PASSWORD } });
    const NOT_READY = '409 SSO_NOT_READY';
    expect([await step('completed'), await step('confirmed'), await step('reverted')]).toEqual(
      Array(3).fill(NOT_READY),
    );
    expect([await recover(viewer), await recover(admin), await step('completed')]).toEqual([
      '400 INVALID_VALUE',
      '204',
      '204',
    ]);

    expect((await merlon.request(getSession, { as: viewer.as })).status).toBe(401);
    expect([
      await byPassword(viewer.email),
      await byPassword(viewer.email, 'wrong'),
      await byPassword(admin.email),
    ]).toEqual(['403 SSO_REQUIRED', '401 BAD_CREDENTIALS', '200']);
    expect([await lab.outcome(sso.deleteSaml), await step('confirmed')]).toEqual([NOT_READY, NOT_READY]);
    expect(await lab.outcome(deleteUser, { params: admin })).toBe('409 RECOVERY_USER');
    expect(await lab.outcome(updateGrant, { params: admin, body: { roles: [VIEWER_ROLE] } })).toBe(
      '409 RECOVERY_USER',
    );
    const invited = await lab.call(addUser, { body: { email: 'late@lab.example', first_name: 'Late' } });
    expect(invited.link).toBe(`${merlon.url}/login?sso=${lab.orgId}`);

    expect([await step('reverted'), await byPassword(viewer.email), await step('completed')]).toEqual([
      '204',
      '200',
      '204',
    ]);
    await signOn(lab, viewer.email);
    expect([await step('confirmed'), await step('reverted')]).toEqual(['204', '204']);
    expect([await byPassword(viewer.email), await byPassword(admin.email)]).toEqual([
      '401 BAD_CREDENTIALS',
      '200',
    ]);
  });

  test('a domain leads to a provider only once DNS proves it, for one tenant, and tells nothing of accounts', async () => {
    const [lab, rival] = [await withSso(), await withSso()];
    const params = { domain: 'xn--bcher-kva.example' };
    await lab.account(VIEWER_ROLE, `real@${params.domain}`);
    const find = (name) =>
      merlon.call(sso.findSignOn, { as: {}, body: { email: `${name}@${params.domain}` } });
    const publish = async (tenant) => {
      const [{ name, value }] = (await tenant.call(sso.listDnsRecords)).records;
      dns.records.set(name, value);
    };
    for (const tenant of [lab, rival])
      await tenant.call(sso.addDomain, { body: { domain: '@Bücher.example' } });
    const verify = (tenant) => tenant.outcome(sso.verifyDomain, { params, body: {} });
    expect([await verify(lab), (await find('real')).org_id]).toEqual(['409 DNS_RECORD_MISSING', null]);
    expect(
      await lab.outcome(sso.verifyDomain, {
        as: await merlon.key(lab.org, 'admin'),
        params,
        body: { vouch: true },
      }),
    ).toBe('403 NEEDS_OPERATOR');
    await publish(lab);
    expect([await verify(rival), await verify(lab)]).toEqual(['409 DNS_RECORD_MISSING', '204']);
    await publish(rival);
    expect(await verify(rival)).toBe('409 DOMAIN_TAKEN');
    expect(await find('real')).toMatchObject({ org_id: lab.orgId });
    expect(await find('nobody')).toEqual(await find('real'));
  });

  test.each([
    [{ ssoLoginUrl: 'javascript:alert(1)' }, 'https://'],
    [{ ssoLoginUrl: 'http://idp.example/login' }, 'https://'],
    [{ certificates: [IDENTITY.cert.slice(0, 300)] }, 'Certificate 1 is not'],
    [{ certificates: [IDENTITY.private] }, 'private key'],
  ])('bad settings are refused with the cause (%#)', async (change, cause) => {
    const { json } = await (
      await newTenant(merlon)
    ).send(sso.saveSaml, { body: { samlConfig: { ...samlConfig, ...change } } });
    expect(json.message).toContain(cause);
  });
});

describe('metadata', () => {
  const prefixed = METADATA.replace(/<(\/?)(?!ds:)(\w)/g, '<$1md:$2').replace('xmlns=', 'xmlns:md=');
  const group = (xml) =>
    `<EntitiesDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata">${xml}</EntitiesDescriptor>`;

  test.each([
    ['a prefix', prefixed],
    [
      'a mark, a declaration and CRLF',
      `\ufeff<?xml version="1.0"?>\r\n${METADATA.replaceAll('><', '>\r\n<')}\r\n`,
    ],
    ['a group around it', group(METADATA)],
  ])('it is read with %s', (_, xml) =>
    expect(readMetadata(xml)).toEqual({ ...readMetadata(METADATA), loginUrl: LOGIN_URL }),
  );

  test.each([
    ['<!DOCTYPE html><html></html>', 'DOCTYPE'],
    [METADATA.slice(0, 400), 'well-formed'],
    [group(METADATA + METADATA), '2 identity providers'],
    [METADATA.replaceAll('HTTP-Redirect', 'HTTP-POST'), 'HTTP-Redirect'],
    [METADATA.replace('use="signing"', 'use="encryption"'), 'signing certificates'],
    [METADATA.replaceAll('IDPSSO', 'SPSSO'), 'no SAML 2.0 identity provider'],
  ])('a bad file is refused with the cause (%#)', (xml, cause) =>
    expect(() => readMetadata(xml)).toThrow(cause),
  );

  test('however it is damaged, it is read or refused cleanly', () => {
    const check = (at, length, text) => {
      try {
        expect(
          readMetadata(METADATA.slice(0, at) + text + METADATA.slice(at + length)).certificates,
        ).toHaveLength(1);
      } catch (error) {
        expect(error).toBeInstanceOf(ApiError);
      }
    };
    fc.assert(fc.property(fc.nat(METADATA.length), fc.nat(40), fc.string(), check), {
      seed: 6,
      numRuns: 300,
    });
  });
});
