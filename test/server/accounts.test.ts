/** Invitations, one-time passwords, one-time codes, and accounts from an older store. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { digest, hashPassword } from '../../server/services/secrets';
import { Database } from '../../server/store/database';
import { migrate } from '../../server/store/migrations';
import { Records } from '../../server/store/records';
import { raw } from '../../server/store/sql';
import { searchAuditTrail } from '../../shared/api/audit';
import { findConnectors } from '../../shared/api/connectors';
import * as codes from '../../shared/api/one-time-codes';
import { ROLES } from '../../shared/api/permissions';
import { addPersonalKey } from '../../shared/api/personal-keys';
import * as session from '../../shared/api/session';
import { getContext } from '../../shared/api/tenants';
import * as users from '../../shared/api/users';
import { ADMIN_ROLE, codeOf, newTenant, outcomeOf, VIEWER_ROLE, within } from '../support/access';
import { PASSWORD, sessionOf } from '../support/accounts';
import { listen } from '../support/listen';
import { Merlon, scratchFolder } from '../support/merlon';

let merlon;

beforeAll(async () => {
  // Nothing listens on this port, so every mail fails.
  const closed = await listen(() => undefined);
  closed.close();
  merlon = await Merlon.start({ env: { MERLON_SMTP_URL: closed.url.replace('http', 'smtp') } });
});
afterAll(() => merlon.remove());

const signIn = async (username, password, code) =>
  outcomeOf(await merlon.request(session.signIn, { body: { username, password, code }, as: {} }));

async function useLink(link) {
  const secrets = new URLSearchParams(new URL(link).hash.slice(1));
  const body = { newResetCode: secrets.get('code'), password: PASSWORD };
  return outcomeOf(
    await merlon.request(session.resetPassword, { params: { loginId: secrets.get('user') }, body, as: {} }),
  );
}

describe('adding people', () => {
  test('when mail fails the link is handed over, works once, and dies with the address that it was for', async () => {
    const lab = await newTenant(merlon);
    const body = { email_id: ' Mixed@Lab.Example ', first_name: 'Mixed', role_urn: VIEWER_ROLE };
    const welcome = await lab.call(users.addUser, { body });
    expect(welcome).toMatchObject({ mailed: false, mail_problem: expect.stringContaining('ECONNREFUSED') });
    expect(await (await newTenant(merlon)).outcome(users.addUser, { body })).toBe('409 EMAIL_IN_USE');

    const params = { userId: welcome.login_id };
    const moved = { email: 'moved@lab.example', first_name: 'Moved', admin_login_version: 0 };
    await lab.call(users.updateUser, { params, body: moved });
    expect(await lab.outcome(users.updateUser, { params, body: moved })).toBe('409 VERSION_CONFLICT');
    expect(await useLink(welcome.link)).toBe('400 LINK_EXPIRED');
    const { link } = await lab.call(users.resetCredentials, { params, body: { reset: 'LINK' } });
    expect([await useLink(link), await useLink(link)]).toEqual(['204', '400 LINK_EXPIRED']);
    expect(await signIn(moved.email, PASSWORD)).toBe('200');
  });

  test.each([
    'a@b.example, c@d.example',
    'a@b.example\nBcc: c@d.example',
    'A <a@b.example>',
    'nobody',
    '\u212a@b.example',
  ])('%j is not an address', async (email) => {
    const { json } = await (
      await newTenant(merlon)
    ).send(users.addUser, { body: { email, first_name: 'A' } });
    expect(json.field).toBe('email');
  });

  test('a one-time password opens nothing until it is replaced by another', async () => {
    const lab = await newTenant(merlon);
    const body = {
      email: 'once@lab.example',
      first_name: 'Once',
      role_urn: ADMIN_ROLE,
      add_without_invite: true,
    };
    const { password: oldPassword, login_id: loginId } = await lab.call(users.addUser, { body });
    const as = await sessionOf(merlon, body.email, oldPassword);
    const change = (password) =>
      lab.outcome(session.changePassword, { as, params: { loginId }, body: { oldPassword, password } });
    expect(await lab.outcome(getContext, { as })).toBe('403 SET_UP_REQUIRED');
    expect(await lab.outcome(addPersonalKey, { as, body: { name: 'A', access: 'write' } })).toBe(
      '403 SET_UP_REQUIRED',
    );
    expect([await change(oldPassword), await change(PASSWORD)]).toEqual(['400 INVALID_VALUE', '204']);
    expect(await lab.outcome(getContext, { as })).toBe('200');
    expect(await signIn(body.email, oldPassword)).toBe('401 BAD_CREDENTIALS');
    const own = { as, params: { userId: loginId }, body: { reset: 'PASSWORD' } };
    expect(await lab.outcome(users.resetCredentials, own), 'not a way around the old password').toBe(
      '400 INVALID_VALUE',
    );
    expect(JSON.stringify(await lab.call(searchAuditTrail, { body: {} }))).not.toContain(oldPassword);
  });
});

describe('one-time codes', () => {
  async function enrol(as) {
    const { secret } = await merlon.call(codes.beginCodes, { as, body: { password: PASSWORD } });
    const first = codeOf(secret);
    const { recovery_codes } = await merlon.call(codes.confirmCodes, { as, body: { code: first } });
    return { secret, first, recovery_codes };
  }

  test('each code and each recovery code works once, a reset link does not skip them, and guessing stops', async () => {
    const { as, email } = await (await newTenant(merlon)).person(VIEWER_ROLE);
    const {
      secret,
      first,
      recovery_codes: [spare],
    } = await enrol(as);
    await merlon.restart();
    expect(await signIn(email, 'a wrong password'), 'only the right password learns of the second step').toBe(
      '401 BAD_CREDENTIALS',
    );
    expect(await useLink((await (await merlon.operations()).resetPassword({ email })).link)).toBe('204');
    expect([await signIn(email, PASSWORD), await signIn(email, PASSWORD, first)]).toEqual([
      '401 CODE_REQUIRED',
      '401 BAD_CODE',
    ]);
    for (const code of [codeOf(secret, 1), spare.toLowerCase()]) {
      const both = await Promise.all([signIn(email, PASSWORD, code), signIn(email, PASSWORD, code)]);
      expect(both.sort()).toEqual(['200', '401 BAD_CODE']);
    }
    for (let wrong = 3; wrong < 10; wrong++)
      expect(await signIn(email, PASSWORD, 'nothing')).toBe('401 BAD_CODE');
    expect(await signIn(email, PASSWORD, 'nothing')).toBe('429 TOO_MANY_ATTEMPTS');
  });

  test('a tenant’s rule stops an open session until it has them, and keeps them on', async () => {
    const lab = await newTenant(merlon);
    const { as, email, userId } = await lab.person(VIEWER_ROLE);
    await lab.call(users.setSignInRules, { body: { require_codes: true } });
    expect(await lab.outcome(getContext, { as })).toBe('403 SET_UP_REQUIRED');
    await enrol(as);
    expect(await lab.outcome(getContext, { as })).toBe('200');
    expect(await lab.outcome(codes.turnOffCodes, { as, body: { password: PASSWORD } })).toBe(
      '409 CODES_REQUIRED',
    );
    await lab.call(users.resetCredentials, { params: { userId }, body: { reset: 'CODES' } });
    expect(await lab.outcome(getContext, { as })).toBe('401 NOT_SIGNED_IN');
    expect(await lab.outcome(getContext, { as: await sessionOf(merlon, email, PASSWORD) })).toBe(
      '403 SET_UP_REQUIRED',
    );
  });
});

test('people, keys and the trail from before custom roles open whole', async () => {
  const data = scratchFolder();
  const database = await Database.open(data);
  await migrate(database, 3);
  const put = async (collection, key, document) =>
    (await Records.load(database, collection)).put(key, document);
  const given = { A: 'admin', B: 'viewer', C: 'analyst', D: 'viewer' };
  const tenants = [...Object.keys(given), 'E'].map((key, index) => ({ org_key: key, org_id: 1001 + index }));
  for (const { org_key: key, org_id: id } of tenants)
    await put('tenants', key, { key, id, name: key, kind: 'local' });
  const grants = Object.entries(given).map(([org, role]) => ({ org, role }));
  const passwordHash = await hashPassword(PASSWORD);
  await put('users', '1', {
    id: 1,
    email: 'old@lab.example',
    firstName: 'Old',
    lastName: '',
    isOperator: false,
    grants,
    passwordHash,
  });
  await put('users', '2', {
    id: 2,
    email: 'op@lab.example',
    firstName: 'Op',
    lastName: '',
    isOperator: true,
    grants: [],
  });
  const key = (id, more) =>
    put('api-keys', id, {
      id,
      name: id,
      secretDigest: digest('S'),
      generation: 'g',
      createTime: 1,
      isOperator: false,
      grants: [],
      ...more,
    });
  await key('SCRIPT', { grants: [grants[2]] });
  await key('OPERATOR', { isOperator: true });
  await key('PERSONAL', { personal: { userId: 1, access: 'read' } });
  await database.write((transaction) =>
    transaction.run(raw(`INSERT INTO audit_trail VALUES ('A', 1, 'Old', '', 'Did a thing', '', false)`)),
  );
  await database.close();
  writeFileSync(join(data, 'secret.key'), 'a'.repeat(64));

  const old = await Merlon.start({ data });
  old.apiToken = 'S/OPERATOR';
  try {
    await old.stop();
    await old.serve([], { REAL_HASHING: '1' });
    const [a, , c] = tenants.map((tenant) => within(old, tenant));
    const heldBy = (as) =>
      Promise.all(
        tenants.map(
          async (tenant) => (await within(old, tenant).send(getContext, { as })).json.rights?.permissions,
        ),
      );
    const expected = [...Object.values(given).map((role) => ROLES[role]), undefined];
    expect(await heldBy(await sessionOf(old, 'old@lab.example', PASSWORD))).toEqual(expected);
    expect(await heldBy({ 'X-Auth-Token': 'S/PERSONAL' })).toEqual(expected);
    expect(await heldBy({ 'X-Auth-Token': 'S/SCRIPT' })).toEqual([
      undefined,
      undefined,
      ROLES.analyst,
      undefined,
      undefined,
    ]);
    expect((await c.call(findConnectors, { body: {} })).entries).toMatchObject([
      { name: 'SCRIPT', status: 'ACTIVE' },
    ]);
    const { results } = await a.call(searchAuditTrail, {
      body: { query: 'thing', criteria: { verbose: false } },
    });
    expect(results).toMatchObject([{ actor: 'Old' }]);
  } finally {
    await old.remove();
  }
});
