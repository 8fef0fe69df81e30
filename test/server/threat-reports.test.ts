import { afterAll, beforeAll, expect, test } from 'vitest';
import { reportLog } from '../../shared/api/deliveries';
import { makeManagementToken, takeOverTenant } from '../../shared/api/mssp';
import { listTenants } from '../../shared/api/tenants';
import * as api from '../../shared/api/threat-reports';
import { BRAND, setBrand } from '../support/brands';
import { startMailbox } from '../support/mailbox';
import { Merlon } from '../support/merlon';
import { clockAt } from '../support/notifications';
import { TWO_MONTHS } from '../support/report-alerts';

const SOON = { timeout: 15_000, interval: 50 };
const month = '2025-03';
let merlon, mailbox, mssp, first, second;

const serverAt = (time) => ({ ...mailbox.env, ...clockAt(Date.parse(time)) });
const addRecipient = (org, email_address) => merlon.call(api.addRecipient, { org, body: { email_address } });
const mailTo = (address) => mailbox.mails.find(({ to }) => to === address).text;
const planOf = (org, as) => merlon.call(api.getMonthlyPlan, { org, as });

beforeAll(async () => {
  mailbox = await startMailbox();
  merlon = await Merlon.start({ env: serverAt('2025-04-02T12:00Z') });
  [mssp, first, second] = [
    await merlon.tenantWith(TWO_MONTHS),
    await merlon.tenantWith(TWO_MONTHS),
    await merlon.tenantWith(TWO_MONTHS),
  ];
  for (const org of [first, second]) {
    const { token } = await merlon.call(makeManagementToken, { org, body: {} });
    await merlon.call(takeOverTenant, { org: mssp, body: { targetOrgKey: org, token } });
  }
});

afterAll(async () => {
  await merlon.remove();
  mailbox.close();
});

test('each customer gets its own branded report once, on the MSSP’s day, even if the server was off then', async () => {
  await setBrand(merlon, mssp, BRAND);
  const as = { 'X-Auth-Token': merlon.apiToken, 'X-Merlon-Org': mssp };
  const file = new File(['Subject: {{month}} at {{company}}\n\nRegards, {{provider}}'], 'letter.txt');
  await merlon.call(api.uploadTemplate, { as, body: { file } });
  const schedule = { enabled: true, day: 5, time_zone: 'Europe/Berlin' };
  await merlon.call(api.setReportSchedule, { org: mssp, body: schedule });
  expect((await merlon.request(api.setReportSchedule, { org: first, body: schedule })).status).toBe(409);
  await addRecipient(first, 'one@lab.example');
  await addRecipient(second, 'two@lab.example');
  await merlon.call(api.setCommentary, { org: first, body: { month, text: 'Patch <b>now</b>', version: 0 } });
  const { org_id: orgId } = (await merlon.call(listTenants)).results.find(
    ({ org_key }) => org_key === second,
  );
  await merlon.call(api.setReportConfiguration, {
    params: { orgId },
    body: { includeCompanyNameInReports: false },
  });
  expect((await planOf(first)).next_delivery_time).toBe('2025-04-05T06:00:00.000Z');

  await merlon.stop();
  await merlon.serve([], serverAt('2025-04-07T12:00Z'));
  await expect
    .poll(async () => (await planOf(mssp)).customers.map(({ deliveries }) => deliveries), SOON)
    .toEqual([{ SENT: 1 }, { SENT: 1 }]);
  expect(mailbox.mails).toHaveLength(2);
  for (const part of [
    `Subject: March 2025 at ${first}`,
    'From: Rampart Watch',
    'Regards, Rampart Watch',
    BRAND.accent,
    'cid:logo',
    'Patch &#60;b&#62;now',
  ])
    expect(mailTo('one@lab.example')).toContain(part);
  const { report } = await merlon.call(api.previewReport, { org: first, body: { month } });
  expect(mailTo('one@lab.example')).toContain(
    `All alerts: ${report.current.alerts.total} (${report.previous.alerts.total} before`,
  );
  expect(mailTo('two@lab.example')).toContain('Subject: March 2025 at your organisation');
  expect(mailTo('two@lab.example').replaceAll(`orgKey=${second}`, '')).not.toMatch(/LAB\d|Patch/);

  // A first recipient who comes after the day waits for the next one.
  await addRecipient(mssp, 'late@lab.example');
  for (const org of [mssp, first])
    expect((await planOf(org)).next_delivery_time).toBe('2025-05-05T06:00:00.000Z');
});

test('two people sending one month send it once, and a month that is not over is not sent', async () => {
  const send = (body) => merlon.request(api.sendReport, { org: first, body });
  const outcomes = await Promise.all([send({ month: '2025-02' }), send({ month: '2025-02' })]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await send({ month: '2025-04' })).json.message).toBe('That month is not over yet.');
  expect((await send({ month: '2025-02', again: true })).json).toEqual({ count: 1 });
});

test('a stale commentary is refused, and nobody sees the standing or the log of a tenant beyond their grant', async () => {
  const stale = await merlon.request(api.setCommentary, {
    org: first,
    body: { month, text: 'Mine', version: 0 },
  });
  expect(stale.json.error_code).toBe('VERSION_CONFLICT');
  const as = await merlon.key(mssp, 'admin');
  expect((await planOf(mssp, as)).customers).toEqual([]);
  expect((await merlon.call(reportLog.list, { org: mssp, as })).results).toEqual([]);
  const { results } = await merlon.call(reportLog.list, {
    org: second,
    as: await merlon.key(second, 'admin'),
  });
  expect(results.map(({ recipient }) => recipient)).toEqual(['two@lab.example']);
  const foreign = { org: mssp, as, params: { deliveryId: results[0].id }, body: {} };
  expect((await merlon.request(reportLog.retry, foreign)).status).toBe(404);
});
