/** Tenants, roles and people made for one test. */
import { TOTP } from 'otpauth';
import { orgUrn, userUrn } from '../../shared/api/grants';
import { builtInUrn, TENANT_ROLES } from '../../shared/api/roles';
import { addLocalTenant } from '../../shared/api/tenants';
import { addUser } from '../../shared/api/users';
import { demoSession } from './accounts';

export const [VIEWER_ROLE, ANALYST_ROLE, ADMIN_ROLE] = ['viewer', 'analyst', 'admin'].map(builtInUrn);

let made = 0;

export function outcomeOf({ status, json }) {
  return [status, json?.error_code].filter(Boolean).join(' ');
}

export function profile(role, places, conditions) {
  return { roles: [role], orgs: { allow: places.map(orgUrn) }, conditions };
}

/** `send` and `call` act in the tenant, as the operator unless `as` is given. */
export function within(merlon, { org_key: org, org_id: orgId }) {
  const inputOf = ({ as = { 'X-Auth-Token': merlon.apiToken }, params, ...rest } = {}) => ({
    ...rest,
    org,
    params: { orgId, ...params },
    as: { ...as, 'X-Merlon-Org': org },
  });
  const tenant = {
    org,
    orgId,
    send: (call, input) => merlon.request(call, inputOf(input)),
    call: (call, input) => merlon.call(call, inputOf(input)),
    outcome: async (call, input) => outcomeOf(await tenant.send(call, input)),

    async role(allow, more) {
      const body = { name: `Role ${++made}`, permissions: { allow }, ...more };
      return (await tenant.call(TENANT_ROLES.add, { body })).urn;
    },

    /** `access` is a role here, or a list of profiles. */
    async account(access, email = `person${++made}@lab.example`) {
      const given = Array.isArray(access) ? { profiles: access } : { role_urn: access };
      const { login_id: userId } = await tenant.call(addUser, {
        body: { email, first_name: 'Test', ...given },
      });
      return { email, userId, principalUrn: userUrn(org, userId) };
    },

    /** An account that is signed in. */
    async person(access, email) {
      const account = await tenant.account(access, email);
      return { ...account, as: await demoSession(merlon, account.email) };
    },
  };
  return tenant;
}

export async function newTenant(merlon) {
  const org_key = `OWN${++made}`;
  return within(merlon, await merlon.call(addLocalTenant, { body: { org_key, name: `Tenant ${made}` } }));
}

/** `steps` ahead of now. A code works once, and the server takes one step either side. */
export function codeOf(secret, steps = 0) {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}
