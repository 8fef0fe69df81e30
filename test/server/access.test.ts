/** Roles, grants and keys: what they come to, and that nobody gets past their own rights. */
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { searchAuditTrail } from '../../shared/api/audit';
import * as keys from '../../shared/api/connectors';
import { mintEmbedToken } from '../../shared/api/embed';
import * as grants from '../../shared/api/grants';
import { endManagement, makeManagementToken, takeOverTenant } from '../../shared/api/mssp';
import { ROLES } from '../../shared/api/permissions';
import { addPersonalKey } from '../../shared/api/personal-keys';
import * as roles from '../../shared/api/roles';
import { addLocalTenant, getContext, listTenants } from '../../shared/api/tenants';
import * as users from '../../shared/api/users';
import { ADMIN_ROLE, ANALYST_ROLE, newTenant, profile, VIEWER_ROLE, within } from '../support/access';
import { embedToken, sessionOf } from '../support/accounts';
import { Merlon } from '../support/merlon';
import { alert } from '../support/records';

const { TENANT_ROLES, GLOBAL_ROLES } = roles;
const [READ, CLOSE, BAN] = ['org.alerts:READ', 'org.alerts.close:EXECUTE', 'org.reputations:CREATE'];
const MANAGING = ROLES.admin.filter((name) => /^merlon\.(users|roles|keys|sso)/.test(name));
const BEYOND = '403 BEYOND_YOUR_RIGHTS';
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const keyOf = ({ apiKey, connectorId }) => ({ 'X-Auth-Token': `${apiKey}/${connectorId}` });
const held = async (tenant, as) => (await tenant.send(getContext, { as })).json.rights?.permissions;

let merlon, demo;

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  demo = Object.fromEntries(
    (await merlon.call(listTenants)).results.map((one) => [one.org_key, within(merlon, one)]),
  );
});
afterAll(() => merlon.remove());

describe('roles', () => {
  test('a role is its own permissions and its subroles’, less overrides and denials, and survives a restart', async () => {
    const lab = await newTenant(merlon);
    const subrole = async (name, allow) =>
      (await lab.call(roles.addSubrole, { body: { name, permissions: { allow } } })).urn;
    const [first, second] = [await subrole('First', [CLOSE, BAN]), await subrole('Second', [CLOSE])];
    const roleUrn = await lab.role([READ], { subroles: [{ child_urn: first }, { child_urn: second }] });
    const { as } = await lab.person(roleUrn);
    const params = { roleUrn, childUrn: first };
    expect(await held(lab, as)).toEqual([READ, CLOSE, BAN]);

    await lab.call(roles.addRoleOverride, { params, body: { withheld: [CLOSE, BAN] } });
    expect(await held(lab, as), 'the other subrole still gives it').toEqual([READ, CLOSE]);
    expect(await lab.outcome(roles.addRoleOverride, { params, body: { withheld: [] } })).toBe(
      '409 VERSION_CONFLICT',
    );
    await lab.call(roles.updateRoleOverride, { params, body: { withheld: [], version: 1 } });
    await lab.call(TENANT_ROLES.setOwn, { params, body: { allow: [READ], deny: [CLOSE] } });
    await merlon.restart();
    expect(await held(lab, as)).toEqual([READ, BAN]);

    expect((await lab.send(GLOBAL_ROLES.remove, { params: { roleUrn: first } })).json.error_code).toBe(
      'ROLE_IN_USE',
    );
    await lab.call(GLOBAL_ROLES.update, {
      params: { roleUrn: first },
      body: { name: 'First', disabled: true },
    });
    await expect(lab.role([], { subroles: [{ child_urn: first }] })).rejects.toThrow('First is turned off');
    expect(await held(lab, as)).toEqual([READ]);
    await lab.call(TENANT_ROLES.update, { params, body: { name: 'Off', disabled: true } });
    expect(await lab.outcome(getContext, { as })).toBe('403 WRONG_TENANT');
  });

  test('bad roles are refused by name, and one tenant’s role is nothing in another', async () => {
    const [lab, other] = [await newTenant(merlon), await newTenant(merlon)];
    const roleUrn = await lab.role([READ]);
    const add = async (body) => (await lab.send(TENANT_ROLES.add, { body })).json.message;
    expect(await add({ name: 'viewer' })).toContain('already a role called');
    expect(await add({ name: 'A', permissions: { allow: ['org.everything:READ'] } })).toContain(
      'org.everything:READ',
    );
    expect(await add({ name: 'A', subroles: [{ child_urn: roleUrn }] })).toContain('not a subrole');
    expect(await lab.outcome(GLOBAL_ROLES.setOwn, { params: { roleUrn: VIEWER_ROLE }, body: {} })).toBe(
      '409 BUILT_IN_ROLE',
    );
    expect(await lab.outcome(TENANT_ROLES.setOwn, { params: { roleUrn }, body: { version: 7 } })).toBe(
      '409 VERSION_CONFLICT',
    );
    for (const call of [TENANT_ROLES.getOwn, GLOBAL_ROLES.getOwn, roles.getSubroleLinks, TENANT_ROLES.remove])
      expect(await other.outcome(call, { params: { roleUrn } })).toBe('404 NOT_FOUND');
    await expect(other.account(roleUrn)).rejects.toThrow('has no role');
  });

  test('permissions are a 304 until they change, and other people’s are not for everyone', async () => {
    const lab = await newTenant(merlon);
    const { as, ...params } = await lab.person(VIEWER_ROLE);
    const tag = (await lab.send(roles.getUserPermissions, { as, params })).headers.get('ETag');
    const again = () =>
      lab.outcome(roles.getUserPermissions, { as: { ...as, 'If-None-Match': tag }, params });
    expect(await again()).toBe('304');
    await lab.call(grants.updateGrant, { params, body: { roles: [ANALYST_ROLE] } });
    expect(await again()).toBe('200');
    expect(await lab.outcome(roles.getUserPermissions, { as, params: await lab.account(ADMIN_ROLE) })).toBe(
      '404 NOT_FOUND',
    );
  });

  test('a preview holds the server to the role, the operator too, until it is ended', async () => {
    const lab = await newTenant(merlon);
    const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
    await lab.call(roles.startEmulation, { as, body: { role_urn: VIEWER_ROLE } });
    expect(await held(lab, as)).toEqual(ROLES.viewer);
    expect(await lab.outcome(users.listUsers, { as })).toBe('403 MISSING_PERMISSION');
    expect(await lab.outcome(addLocalTenant, { as, body: { org_key: 'NO', name: 'No' } })).toBe(
      '403 NEEDS_OPERATOR',
    );
    await lab.call(roles.endEmulation, { as });
    expect(await held(lab, as)).toEqual(ROLES.admin);
  });
});

describe('profiles', () => {
  test('they reach the named tenants or the children, and stop when suspended or ended', async () => {
    const { as, ...params } = await demo.DEMOMSSP.person([profile(VIEWER_ROLE, ['DEMOHLTH'])]);
    const reached = async (...terms) => {
      await demo.DEMOMSSP.call(grants.updateGrant, {
        params,
        body: { profiles: [profile(VIEWER_ROLE, ...terms)] },
      });
      return (await merlon.call(listTenants, { as })).results.map(({ org_key }) => org_key);
    };
    expect(await reached(['DEMOHLTH', 'DEMOSHOP'], { expiration: inHours(1) })).toEqual([
      'DEMOHLTH',
      'DEMOSHOP',
    ]);
    expect(await reached(['DEMOMSSP:CHILDREN'])).toEqual(['DEMOHLTH', 'DEMOSOFT', 'DEMOSHOP']);
    expect(await reached(['DEMOHLTH'], { disabled: true })).toEqual([]);
    expect(await reached(['DEMOHLTH'], { expiration: inHours(-1) })).toEqual([]);
    await expect(reached(['DEMOHLTH'], { expires: inHours(1) })).rejects.toThrow('no such member');
    const { results } = await demo.DEMOSHOP.call(searchAuditTrail, { body: { query: `"${params.email}"` } });
    expect(results.map(({ description }) => description)).toEqual([
      `Took away the access of ${params.email} here`,
      `Gave ${params.email} "Viewer" here`,
    ]);
  });

  test('a customer’s administrator sees the MSSP’s people as guests, and learns no other tenant’s key', async () => {
    const as = await merlon.key('DEMOHLTH', 'admin');
    const member = await demo.DEMOHLTH.account([profile(VIEWER_ROLE, ['DEMOHLTH', 'DEMOSHOP'])]);
    const listed = await demo.DEMOHLTH.send(users.listUsers, { as });
    const guest = listed.json.users.find(({ email }) => email === 'night-shift@rampart.example');
    expect(guest).toMatchObject({ kind: 'GUEST', role_names: ['First line'], can_manage: false });
    expect(await demo.DEMOHLTH.outcome(users.deleteUser, { as, params: { userId: guest.login_id } })).toBe(
      BEYOND,
    );
    // As the vendor's SDK sends it, with no tenant named.
    const fetched = await merlon.request(grants.fetchGrants, {
      as,
      body: [{ principal: member.principalUrn, org_ref: 'psc:org:DEMOHLTH' }],
    });
    expect(fetched.json.results[0].profiles).toMatchObject([{ hidden_orgs: 1, can_manage: false }]);
    const offers = await demo.DEMOHLTH.send(grants.getPermittedRoles, { as, params: { userId: 'me' } });
    const names = await demo.DEMOHLTH.send(grants.translateOrgs, {
      as,
      query: { orgKeys: 'DEMOSHOP,DEMOHLTH' },
    });
    expect([listed, fetched, offers, names].map(({ text }) => text).join()).not.toMatch(/DEMOSHOP|DEMOMSSP/);
  });
});

describe('guests', () => {
  test('a tenant removes a guest from itself alone, and its MSSP’s staff leave when the management ends', async () => {
    const [mssp, customer] = [await newTenant(merlon), await newTenant(merlon)];
    const passing = await customer.person([profile(ADMIN_ROLE, [customer.org], { expiration: inHours(1) })]);
    expect(await customer.outcome(makeManagementToken, { as: passing.as, body: {} })).toBe(BEYOND);
    const { token } = await customer.call(makeManagementToken, { body: {} });
    await mssp.call(takeOverTenant, { body: { targetOrgKey: customer.org, token } });
    const both = [profile(VIEWER_ROLE, [mssp.org, customer.org])];
    const [named, later] = [await mssp.person(both), await mssp.person(both)];
    const staff = await mssp.account([profile(VIEWER_ROLE, [`${mssp.org}:CHILDREN`])]);
    const key = keyOf(await mssp.call(keys.addConnector, { body: { name: 'Portal', profiles: both } }));
    const as = await merlon.key(customer.org, 'admin');

    expect(await customer.outcome(users.removeGuest, { as, params: staff })).toBe('409 MANAGED_ACCESS');
    expect(await customer.outcome(users.removeGuest, { as, params: named })).toBe('204');
    expect([await held(customer, named.as), await held(customer, later.as)]).toEqual([
      undefined,
      ROLES.viewer,
    ]);
    await customer.call(endManagement, { as });
    for (const caller of [named.as, later.as, key])
      expect([await held(customer, caller), await held(mssp, caller)]).toEqual([undefined, ROLES.viewer]);
  });
});

describe('nobody gets more than they hold', () => {
  let lab, other, manager, boss, peer, ownRole, sharedRole, bigKey;

  beforeAll(async () => {
    [lab, other] = [await newTenant(merlon), await newTenant(merlon)];
    ownRole = await lab.role([READ, ...MANAGING]);
    sharedRole = await lab.role([READ]);
    manager = await lab.person([profile(ownRole, [lab.org]), profile(VIEWER_ROLE, [other.org])]);
    boss = await lab.account(ADMIN_ROLE);
    peer = await lab.account(await lab.role([READ]));
    await lab.account([profile(sharedRole, [other.org])]);
    bigKey = await lab.call(keys.addConnector, { body: { name: 'Big', connectorRole: ADMIN_ROLE } });
  });

  const person = { email: 'new@lab.example', first_name: 'New' };
  test.each([
    ['invite with a wider role', () => [users.addUser, {}, { ...person, role_urn: VIEWER_ROLE }]],
    [
      'invite into a tenant that they only read',
      () => [users.addUser, {}, { ...person, profiles: [profile(sharedRole, [other.org])] }],
    ],
    [
      'give a suspended wider profile',
      () => [grants.addProfile, peer, profile(ADMIN_ROLE, [lab.org], { disabled: true })],
    ],
    [
      'give the children of their tenant',
      () => [grants.addProfile, peer, profile(sharedRole, [`${lab.org}:CHILDREN`])],
    ],
    ['raise someone', () => [grants.updateGrant, peer, { roles: [ADMIN_ROLE] }]],
    ['raise themselves', () => [grants.updateGrant, manager, { roles: [ADMIN_ROLE] }]],
    ['make a wider role', () => [TENANT_ROLES.add, {}, { name: 'Wide', permissions: { allow: [BAN] } }]],
    [
      'widen their own role',
      () => [TENANT_ROLES.setOwn, { roleUrn: ownRole }, { allow: [READ, BAN, ...MANAGING] }],
    ],
    [
      'include a wider subrole',
      () => [roles.setSubroleLinks, { roleUrn: ownRole }, { subroles: [{ child_urn: ADMIN_ROLE }] }],
    ],
    [
      'change a role that is held elsewhere',
      () => [TENANT_ROLES.setOwn, { roleUrn: sharedRole }, { allow: MANAGING }],
    ],
    ['preview a wider role', () => [roles.startEmulation, {}, { role_urn: ANALYST_ROLE }]],
    ['make a wider key', () => [keys.addConnector, {}, { name: 'Wide', connectorRole: ADMIN_ROLE }]],
    ['regenerate a wider key', () => [keys.regenerateKey, bigKey, {}]],
    [
      'open a wider key to any address',
      () => [keys.updateConnector, bigKey, { name: 'Big', authorizedIpAddresses: '' }],
    ],
    ['take a wider account’s address', () => [users.updateUser, boss, person]],
    ...users.RESETS.map((reset) => [
      `reset a wider account (${reset})`,
      () => [users.resetCredentials, boss, { reset }],
    ]),
    ['strip a wider account, to take it later', () => [grants.deleteGrant, boss]],
    ['delete a wider account', () => [users.deleteUser, boss]],
  ])('a manager cannot %s', async (_, attempt) => {
    const [call, params, body] = attempt();
    expect(await lab.outcome(call, { as: manager.as, params, body })).toBe(BEYOND);
  });

  test('within their rights they can, but not in a tenant that they lack, nor to a global role', async () => {
    const { as } = manager;
    const { results } = await lab.call(grants.getPermittedRoles, { as, params: { userId: 'me' } });
    expect(Object.keys(results)).toEqual([lab.org]);
    expect(results[lab.org].map(({ urn }) => urn)).not.toContain(VIEWER_ROLE);
    expect(await lab.outcome(grants.updateGrant, { as, params: peer, body: { roles: [ownRole] } })).toBe(
      '200',
    );
    expect(
      await lab.outcome(grants.addProfile, { as, params: peer, body: profile(ownRole, ['DEMOSHOP']) }),
    ).toBe('403 WRONG_TENANT');
    const params = { roleUrn: 'psc:role::DEMO_AUDITOR' };
    expect(await lab.outcome(roles.setSubroleLinks, { as, params, body: { subroles: [] } })).toBe(
      '403 NEEDS_OPERATOR',
    );
  });

  test('access that ends cannot be used to make access that does not', async () => {
    const { as, ...params } = await lab.person([profile(ADMIN_ROLE, [lab.org], { expiration: inHours(2) })]);
    const invite = (conditions) =>
      lab.outcome(users.addUser, {
        as,
        body: { ...person, profiles: [profile(VIEWER_ROLE, [lab.org], conditions)] },
      });
    expect(await lab.outcome(grants.updateGrant, { as, params, body: { roles: [ADMIN_ROLE] } })).toBe(BEYOND);
    expect(await lab.outcome(users.resetCredentials, { as, params: boss, body: { reset: 'PASSWORD' } })).toBe(
      BEYOND,
    );
    expect([
      await invite(),
      await invite({ expiration: inHours(3) }),
      await invite({ expiration: inHours(1) }),
    ]).toEqual([BEYOND, BEYOND, '200']);
  });

  test('an embed token makes no administrator, even from the operator’s key', async () => {
    const as = await embedToken(
      merlon,
      { 'X-Auth-Token': merlon.apiToken },
      { org: lab.org, widgets: ['users'] },
    );
    const body = { ...person, email: 'portal@lab.example' };
    expect(await lab.outcome(users.addUser, { as, body: { ...body, role_urn: ADMIN_ROLE } })).toBe(BEYOND);
    expect(
      await lab.outcome(users.addUser, {
        as,
        body: { ...body, profiles: [profile(VIEWER_ROLE, [other.org])] },
      }),
    ).toBe('403 WRONG_TENANT');
    expect(await lab.outcome(users.addUser, { as, body: { ...body, role_urn: ANALYST_ROLE } })).toBe('200');
  });
});

describe('the last administrator', () => {
  test('cannot be deleted, demoted, given an end or lose their role’s rights, even by two requests at once', async () => {
    const lab = await newTenant(merlon);
    const roleUrn = await lab.role(ROLES.admin);
    const { as, ...params } = await lab.person(roleUrn);
    await lab.account([profile(ADMIN_ROLE, [lab.org], { expiration: inHours(1) })]);
    for (const [call, body] of [
      [users.deleteUser],
      [grants.deleteGrant],
      [grants.updateGrant, { roles: [ANALYST_ROLE] }],
      [grants.updateGrant, { profiles: [profile(ADMIN_ROLE, [lab.org], { expiration: inHours(1) })] }],
      [TENANT_ROLES.setOwn, { allow: MANAGING }],
      [TENANT_ROLES.update, { name: 'Off', disabled: true }],
    ])
      expect(await lab.outcome(call, { as, params: { ...params, roleUrn }, body })).toBe(
        '409 LAST_ADMINISTRATOR',
      );

    const [second, key] = [await lab.account(ADMIN_ROLE), await merlon.key(lab.org, 'admin')];
    const both = [params, second].map((one) => lab.outcome(users.deleteUser, { as: key, params: one }));
    expect((await Promise.all(both)).sort()).toEqual(['204', '409 LAST_ADMINISTRATOR']);
    const operator = (await lab.call(users.listUsers)).users.find(({ kind }) => kind === 'OPERATOR');
    expect(await lab.outcome(users.deleteUser, { params: { userId: operator.login_id } })).toBe(
      '409 LAST_ADMINISTRATOR',
    );
  });
});

describe('keys', () => {
  test('a lost right or account reaches the session, its keys, their keys and their tokens at once', async () => {
    const lab = await newTenant(merlon);
    const { as, ...params } = await lab.person(ADMIN_ROLE);
    const made = await lab.call(keys.addConnector, { as, body: { name: 'Mine', connectorRole: ADMIN_ROLE } });
    const child = await lab.call(keys.addConnector, {
      as: keyOf(made),
      body: { name: 'Child', connectorRole: ANALYST_ROLE },
    });
    const personal = await merlon.call(addPersonalKey, { as, body: { name: 'Extension', access: 'write' } });
    const callers = [
      as,
      keyOf(made),
      keyOf(child),
      { 'X-Auth-Token': personal.token },
      await embedToken(merlon, keyOf(made), { org: lab.org }),
    ];
    const statuses = async () =>
      (await lab.call(keys.findConnectors, { body: {} })).entries.map(({ status }) => status);

    await lab.call(grants.updateGrant, { params, body: { roles: [VIEWER_ROLE] } });
    for (const caller of callers) expect(await held(lab, caller)).toEqual(ROLES.viewer);
    expect(await statuses()).toEqual(['LIMITED', 'LIMITED']);

    await lab.call(users.deleteUser, { params });
    await merlon.restart();
    expect(
      (await lab.account(ADMIN_ROLE, params.email)).userId,
      'an id is never given out again',
    ).toBeGreaterThan(params.userId);
    for (const caller of callers) expect((await lab.send(getContext, { as: caller })).status).toBe(401);
    expect(await statuses()).toEqual(['ORPHANED', 'ORPHANED']);

    expect(await held(lab, keyOf(await lab.call(keys.regenerateKey, { params: made, body: {} })))).toEqual(
      ROLES.admin,
    );
    expect([
      await lab.outcome(getContext, { as: callers[1] }),
      await lab.outcome(getContext, { as: callers[4] }),
    ]).toEqual(['401 BAD_API_KEY', '401 TOKEN_REVOKED']);
  });

  test('an address list holds whatever a header claims, and the attempt is flagged', async () => {
    const lab = await newTenant(merlon);
    const made = await lab.call(keys.addConnector, {
      body: { name: 'Fenced', connectorRole: VIEWER_ROLE, authorizedIpAddresses: '203.0.113.0/24' },
    });
    const claims = {
      'X-Forwarded-For': '203.0.113.5',
      'X-Real-IP': '203.0.113.5',
      Forwarded: 'for=203.0.113.5',
    };
    const as = { ...keyOf(made), ...claims };
    expect(await lab.outcome(getContext, { as })).toBe('403 ADDRESS_NOT_ALLOWED');
    expect(
      await lab.outcome(mintEmbedToken, {
        as,
        body: { org: lab.org, widgets: ['alerts'], access: 'read', user: 'a' },
      }),
    ).toBe('403 ADDRESS_NOT_ALLOWED');
    const { results } = await lab.call(searchAuditTrail, { body: { criteria: { flagged: true } } });
    expect(results).toMatchObject(Array(2).fill({ actor: 'Fenced', actor_ip: '127.0.0.1' }));
    const found = async () => (await lab.call(keys.findConnectors, { body: { query: 'fenc' } })).entries;
    expect(await found()).toMatchObject([{ lastUsedTime: null }]);

    await lab.call(keys.updateConnector, {
      params: made,
      body: { name: 'Fenced', authorizedIpAddresses: ' 127.0.0.0/8,, ' },
    });
    expect(await held(lab, as)).toEqual(ROLES.viewer);
    expect(await found()).toMatchObject([
      { lastUsedAddress: '127.0.0.1', authorizedIpAddresses: '127.0.0.0/8' },
    ]);
    expect(JSON.stringify([await found(), await lab.call(searchAuditTrail, { body: {} })])).not.toContain(
      made.apiKey,
    );
  });

  test('a subscribed key gets each new alert until it moves on, across a page of equal times', async () => {
    const lab = await newTenant(merlon);
    const made = await lab.call(keys.addConnector, {
      body: { name: 'SIEM', connectorRole: VIEWER_ROLE, alertSeverity: 5 },
    });
    const backend_timestamp = new Date().toISOString();
    const fresh = Array.from({ length: 230 }, () => alert({ severity: 7, backend_timestamp }));
    await merlon.import(lab.org, [
      ...fresh,
      alert({ severity: 4, backend_timestamp }),
      alert({ severity: 9, backend_timestamp: inHours(-1) }),
    ]);
    const read = (after) => lab.call(keys.readAlertFeed, { as: keyOf(made), query: { after } });
    const first = await read();
    expect(await read(), 'an answer that was lost is given again').toEqual(first);
    const second = await read(first.next);
    expect([first.has_more, second.has_more]).toEqual([true, false]);
    expect([...first.results, ...second.results].map(({ id }) => id).sort()).toEqual(
      fresh.map(({ id }) => id).sort(),
    );
    await read(second.next);
    expect((await read()).results).toEqual([]);
    expect(await lab.outcome(keys.deleteConnector, { params: made })).toBe('409 STATUS_ALERT_SUBSCRIPTION');
  });

  test('the command line gives a key a custom role by its name', async () => {
    const as = await merlon.key('DEMOHLTH', 'help desk');
    expect(await held(demo.DEMOHLTH, as)).toContain(CLOSE);
    expect(await demo.DEMOHLTH.outcome(searchAlerts, { as, body: {} })).toBe('200');
    await expect(merlon.key('DEMOSHOP', 'help desk')).rejects.toThrow(
      'one of viewer, analyst, admin, Auditor.',
    );
  });
});
