import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchAlerts, updateWorkflow } from '../../shared/api/alerts';
import { getFrameOrigins, issueFrameToken, setFrameOrigins } from '../../shared/api/frames';
import { getContext } from '../../shared/api/tenants';
import { outcomeOf } from '../support/access';
import { demoSession, VIEWER } from '../support/accounts';
import { DEMO_ORG as org, Merlon } from '../support/merlon';

const SIEM = 'https://siem.example:8443';
let merlon;

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  await merlon.call(setFrameOrigins, { org, body: { origins: [SIEM, SIEM] } });
});
afterAll(() => merlon.remove());

async function framersOf(path) {
  const { headers } = await fetch(merlon.url + path, { headers: { Accept: 'text/html' } });
  return /frame-ancestors (.*)/.exec(headers.get('Content-Security-Policy'))[1];
}

test('a tenant’s list lets only its own widgets be framed, and outlasts a restart', async () => {
  const frame = `&frame=${(await merlon.call(getContext, { org })).frame_id}`;
  await merlon.restart();
  expect(await framersOf(`/embed/alerts?org=${org}${frame}`)).toBe(SIEM);
  for (const path of [
    '/embed/alerts?org=DEMOSHOP',
    '/embed/alerts?org=NOSUCHORG',
    `/embed/alerts?org=${org}&org=DEMOSHOP`,
    `/embed/nothing?org=${org}`,
    `/%65mbed/alerts?org=${org}`,
    `/embed-sign-in?org=${org}`,
    `/widgets?org=${org}`,
  ]) {
    expect(await framersOf(path + frame), path).toBe("'none'");
  }
});

test('knowing a tenant’s key is not enough to tell it from one that does not exist', async () => {
  const { frame_id } = await merlon.call(getContext, { org: 'DEMOSHOP' });
  for (const more of ['', '&frame=', `&frame=${frame_id}`])
    expect(await framersOf(`/embed/alerts?org=${org}${more}`)).toBe("'none'");
});

test.each(['*', 'https://*.example', 'https://a.example;script-src', 'https://a.example/path', "'self'"])(
  '%s is refused as an origin, and the list is kept',
  async (origin) => {
    expect((await merlon.request(setFrameOrigins, { org, body: { origins: [origin] } })).status).toBe(400);
    expect(await merlon.call(getFrameOrigins, { org })).toEqual({ origins: [SIEM] });
  },
);

test('a frame’s token needs a session and a listed page, and holds no more than the person', async () => {
  const viewer = await demoSession(merlon, VIEWER);
  const body = { widgets: ['alerts'], access: 'write', framed_by: SIEM };
  const issue = (as, change) => merlon.request(issueFrameToken, { org, as, body: { ...body, ...change } });
  expect(outcomeOf(await issue(undefined))).toBe('403 NEEDS_SESSION');
  expect(outcomeOf(await issue(viewer, { framed_by: 'https://other.example' }))).toBe(
    '403 ORIGIN_NOT_LISTED',
  );

  const as = { Authorization: `Bearer ${(await issue(viewer)).json.token}` };
  const outcome = async (call, input) => outcomeOf(await merlon.request(call, { org, as, ...input }));
  expect(await outcome(searchAlerts, { body: {} })).toBe('200');
  expect(await outcome(updateWorkflow, { body: {} })).toBe('403 MISSING_PERMISSION');
  expect(await outcome(getContext, { org: 'DEMOSHOP' })).toBe('403 WRONG_TENANT');
  expect(await outcome(getContext, { as: { ...as, Origin: SIEM } })).toBe('403 WRONG_ORIGIN');
  expect(await outcome(issueFrameToken, { body })).toBe('403 WIDGET_NOT_LISTED');
});
