/** Walks every declared call. A new call is covered as soon as it is declared, and needs a sample if it has a body. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { contractOf } from '../../server/gateway/contracts/all';
import { HANDLERS } from '../../server/handlers';
import { ALL_CALLS } from '../../shared/api/all-calls';
import { exportAlerts } from '../../shared/api/alerts';
import { callId } from '../../shared/api/call';
import { EMBED_ACTIONS, mintEmbedToken } from '../../shared/api/embed';
import { ROLE_NAMES, ROLES } from '../../shared/api/permissions';
import { addPersonalKey } from '../../shared/api/personal-keys';
import { getContext, getFeatureFlags, listTenants } from '../../shared/api/tenants';
import { WIDGET_CALLS } from '../../shared/api/widget-calls.generated';
import { extensionCalls } from '../../shared/hashes/calls';
import { demoSession, embedToken, sessionOf, VIEWER } from '../support/accounts';
import { sendJson } from '../support/listen';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { startVendor } from '../support/vendor';
import { sampleInput } from './samples';

const OTHER_ORG = 'DEMOSHOP';
const named = (calls) => calls.map((call) => [callId(call), call]);
const tenantCalls = ALL_CALLS.filter((call) => call.scope === 'tenant');
const guardedCalls = ALL_CALLS.filter((call) => call.scope !== 'anonymous');
const WIDGETS = Object.keys(WIDGET_CALLS);
const callsOf = (widget) => [...WIDGET_CALLS[widget], callId(getContext), callId(getFeatureFlags)];

/** The call that starts the kind of job that this one follows. */
function starterOf({ path }) {
  const start = path.split('/{jobId}')[0].replace('investigate/v1', 'investigate/v2');
  return ALL_CALLS.find((call) => call.method === 'POST' && call.path === start) ?? exportAlerts;
}

let merlon, vendor, orgIds;
const callers = {};
const widgetTokens = {};

/** Tokens for some widgets, minted once for each set. */
async function tokensFor(widgets) {
  const mint = (more) =>
    embedToken(
      merlon,
      { 'X-Auth-Token': merlon.apiToken },
      { org: DEMO_ORG, widgets, actions: EMBED_ACTIONS, ...more },
    );
  return (widgetTokens[widgets.join()] ??= {
    whole: await mint(),
    confined: await mint({ device_ids: [1] }),
  });
}

function send(call, as, org = DEMO_ORG, params = {}) {
  const input = sampleInput(call, org);
  return merlon.request(call, {
    ...input,
    org,
    params: { ...input.params, orgId: orgIds[org] ?? 1, ...params },
    as: { ...as, 'X-Merlon-Org': org },
  });
}

const outcomeOf = ({ status, json }) => `${status} ${json?.error_code}`;

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  vendor = await startVendor((_, response) =>
    sendJson(response, { results: [{ organization_id: 7 }], job_id: 1 }),
  );
  await merlon.link('LINKED', vendor);
  orgIds = Object.fromEntries(
    (await merlon.call(listTenants)).results.map(({ org_key, org_id }) => [org_key, org_id]),
  );
  for (const role of ROLE_NAMES) callers[role] = await merlon.key(DEMO_ORG, role);
  const operatorKey = { 'X-Auth-Token': merlon.apiToken };
  callers.session = await demoSession(merlon, VIEWER);
  callers.operator = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
  // Minted by the widest key there is, so that only the token's own scope can be what refuses.
  const widest = { org: DEMO_ORG, widgets: WIDGETS, actions: EMBED_ACTIONS };
  callers.actionlessToken = await embedToken(merlon, operatorKey, { ...widest, actions: [] });
  const personal = await merlon.call(addPersonalKey, {
    body: { name: 'Mine', access: 'write' },
    as: { ...callers.operator, Origin: merlon.url },
  });
  callers.personal = { 'X-Auth-Token': personal.token };
  callers.readToken = await embedToken(merlon, operatorKey, { ...widest, access: 'read' });
  callers.writeToken = await embedToken(merlon, operatorKey, { ...widest, origin: 'https://portal.example' });
  callers.viewerToken = await embedToken(merlon, callers.viewer, widest);
  const { token, expires_at } = await merlon.call(mintEmbedToken, {
    body: { org: DEMO_ORG, widgets: ['alerts'], access: 'write', user: 'a', ttl_seconds: 1 },
  });
  callers.expiredToken = { Authorization: `Bearer ${token}` };
  const doomed = await merlon.key(DEMO_ORG, 'admin');
  callers.orphanToken = await embedToken(merlon, doomed, { org: DEMO_ORG });
  await merlon.run(['key', 'revoke', doomed['X-Auth-Token'].split('/')[1]]);
  await vi.waitUntil(() => Date.now() > Date.parse(expires_at), 5000);
});

afterAll(async () => {
  vendor.close();
  await merlon.remove();
});

describe('declarations', () => {
  test.each(named(ALL_CALLS))('%s is whole', (id, call) => {
    const contract = contractOf(id);
    const handlers =
      call.home === 'merlon' ? HANDLERS.merlon : call.needsCloud ? HANDLERS.demo : HANDLERS.local;
    expect(ALL_CALLS.filter((other) => callId(other) === id)).toHaveLength(1);
    expect(handlers.filter((handler) => handler.call === call)).toHaveLength(1);
    if (call.access === 'write') expect(contract.audit, 'its words for the audit trail').toBeDefined();
    if (call.home === 'tenant') expect(call.permission, 'a permission').toBeDefined();
    if (/^P/.test(call.method) && !call.upload) expect(contract.body, 'a schema for its body').toBeDefined();
  });
});

describe('who is asking', () => {
  test.each(named(guardedCalls))(
    '%s refuses no one, an expired token and a revoked key’s token',
    async (_, call) => {
      expect(outcomeOf(await send(call, {}))).toBe('401 NOT_SIGNED_IN');
      expect(outcomeOf(await send(call, callers.expiredToken))).toBe('401 TOKEN_EXPIRED');
      expect(outcomeOf(await send(call, callers.orphanToken))).toBe('401 TOKEN_REVOKED');
    },
  );

  test.each(named(guardedCalls))(
    '%s refuses a session or a token used from another origin',
    async (_, call) => {
      for (const caller of [callers.operator, callers.writeToken]) {
        expect(outcomeOf(await send(call, { ...caller, Origin: 'https://elsewhere.example' }))).toBe(
          '403 WRONG_ORIGIN',
        );
      }
    },
  );

  test.each(named(guardedCalls.filter((call) => call.path.includes('{loginId}'))))(
    '%s is for one’s own account',
    async (_, call) => {
      expect(outcomeOf(await send(call, callers.operator, DEMO_ORG, { loginId: 999 }))).toBe(
        '403 NOT_YOUR_ACCOUNT',
      );
    },
  );

  test.each(named(ALL_CALLS.filter((call) => call.scope === 'server')))(
    '%s needs the operator',
    async (_, call) => {
      expect(outcomeOf(await send(call, callers.admin))).toBe('403 NEEDS_OPERATOR');
    },
  );
});

describe('tenants', () => {
  test.each(named(tenantCalls))(
    '%s reaches no other tenant, and does not tell whether it exists',
    async (_, call) => {
      const sent = vendor.requests.length;
      for (const caller of [callers.admin, callers.session, callers.writeToken]) {
        const answers = await Promise.all(
          [OTHER_ORG, 'LINKED', 'NOSUCHORG'].map((org) => send(call, caller, org)),
        );
        expect(answers.map(outcomeOf)).toEqual(Array(3).fill('403 WRONG_TENANT'));
        expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
      }
      expect(vendor.requests).toHaveLength(sent);
    },
  );

  test.each(named(ALL_CALLS.filter((call) => call.scope === 'tenants' || call.scope === 'self')))(
    '%s names no tenant beyond the caller’s grants',
    async (_, call) => {
      for (const caller of [callers.admin, await demoSession(merlon, VIEWER)]) {
        const { text, status } = await send(call, caller, OTHER_ORG, { loginId: 2 });
        expect(text).not.toMatch(/DEMOSHOP|DEMOMSSP|Tailspin/);
        if (JSON.stringify(sampleInput(call, OTHER_ORG)).includes(OTHER_ORG)) expect(status).toBe(403);
      }
    },
  );
});

describe('rights', () => {
  test.each(named(tenantCalls))('%s follows each role’s permissions', async (_, call) => {
    for (const role of ROLE_NAMES) {
      const answer = await send(call, callers[role]);
      const needed = [call.permission, ...(call.bodyPermissions?.(sampleInput(call, DEMO_ORG).body) ?? [])];
      const isAllowed = needed.every((permission) => !permission || ROLES[role].includes(permission));
      expect(answer.json?.error_code === 'MISSING_PERMISSION', role).toBe(!isAllowed);
      expect(outcomeOf(answer), 'the sample must be a valid request').not.toMatch(/^(400|5)/);
    }
  });

  test.each(named(guardedCalls.filter((call) => call.access === 'write')))(
    '%s is refused to a read token',
    async (_, call) => {
      expect(outcomeOf(await send(call, callers.readToken))).toMatch(
        /^403 (READ_ONLY_TOKEN|WIDGET_NOT_LISTED)$/,
      );
    },
  );

  test.each(named(guardedCalls))(
    '%s is open to a token only if its widget makes it, and its key may',
    async (id, call) => {
      const isRefused = async (token) => (await send(call, token)).json?.error_code === 'WIDGET_NOT_LISTED';
      const makers = WIDGETS.filter((widget) => callsOf(widget).includes(id));
      for (const widget of makers) {
        const { whole, confined } = await tokensFor([widget]);
        expect(await isRefused(whole), widget).toBe(false);
        expect(await isRefused(confined), widget).toBe(!contractOf(id).confine);
      }
      const others = WIDGETS.filter((widget) => !makers.includes(widget));
      for (const token of others.length ? Object.values(await tokensFor(others)) : []) {
        expect(await isRefused(token), 'all other widgets together').toBe(true);
      }
      if (call.permission && !ROLES.viewer.includes(call.permission))
        expect((await send(call, callers.viewerToken)).status).toBe(403);
    },
  );

  test.each(named(ALL_CALLS.filter((call) => call.action)))(
    '%s needs a token that names its action',
    async (_, call) => {
      expect(outcomeOf(await send(call, callers.actionlessToken))).toBe('403 WIDGET_NOT_LISTED');
    },
  );

  test.each(named(guardedCalls))(
    '%s is open to the operator’s personal key only if the extension makes it',
    async (_, call) => {
      expect((await send(call, callers.personal)).status === 403).toBe(!extensionCalls().includes(call));
    },
  );

  test.each(named(ALL_CALLS.filter((call) => call.path.includes('{jobId}'))))(
    '%s is only for the job’s creator',
    async (_, call) => {
      for (const org of [DEMO_ORG, 'LINKED']) {
        const key = await merlon.key(org, 'admin');
        const tokenOf = (user, more) => embedToken(merlon, key, { org, user, widgets: WIDGETS, ...more });
        const [creator, colleague] = [await tokenOf('one'), await tokenOf('two')];
        const { job_id: jobId } = (await send(starterOf(call), creator, org)).json;
        const [renewed, confined] = [await tokenOf('one'), await tokenOf('one', { device_ids: [1] })];
        await expect.poll(async () => (await send(call, renewed, org, { jobId })).status).toBeLessThan(300);
        for (const other of [colleague, confined, key, callers.operator]) {
          expect(outcomeOf(await send(call, other, org, { jobId }))).toBe('404 NOT_FOUND');
        }
      }
    },
  );
});

describe('the vendor’s key', () => {
  const secret = () => vendor.key.split('/')[0];

  test.each(named(tenantCalls))('%s never gives it away, even when the vendor echoes it', async (_, call) => {
    const as = await merlon.key('LINKED', 'admin');
    vendor.fault = undefined;
    await send(starterOf(call), as, 'LINKED');
    for (const status of [200, 400, 500]) {
      vendor.fault = ({ headers }, response) =>
        sendJson(response, { message: `Got ${headers['x-auth-token']}` }, status, { 'X-Echo': vendor.key });
      const { text, headers } = await send(call, as, 'LINKED', { jobId: 1 });
      expect(text + JSON.stringify([...headers])).not.toContain(secret());
    }
  });

  test('no log and no file holds it, or any secret of Merlon’s own, in clear', () => {
    const files = readdirSync(merlon.data, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const stored =
      files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1')).join('') +
      merlon.output;
    const secrets = [
      secret(),
      merlon.admin.password,
      merlon.apiToken.split('/')[0],
      callers.operator.Cookie.split('=')[1],
    ];
    expect(stored).toContain('LINKED');
    expect(secrets.filter((text) => stored.includes(text))).toEqual([]);
  });
});
