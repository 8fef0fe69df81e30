import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ruleLog } from '../../shared/api/deliveries';
import { endManagement, makeManagementToken, takeOverTenant } from '../../shared/api/mssp';
import * as rules from '../../shared/api/notification-rules';
import * as api from '../../shared/api/notifications';
import { sendTestReport } from '../../shared/api/threat-reports';
import { demoSession, embedToken, sessionOf, VIEWER } from '../support/accounts';
import { startMailbox } from '../support/mailbox';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { isSignedWith, startReceiver } from '../support/notifications';
import { snippetsOf } from '../support/printed';
import { alert, alerts, minutesAgo } from '../support/records';

const ALLOW = ['--allow-private-upstreams'];
const SOON = { timeout: 15_000, interval: 50 };
let merlon, mailbox, receiver, operator;

const oldAlert = () => alert({ backend_timestamp: minutesAgo(3 * 24 * 60) });
const shapeOf = (event) => [event, event.data, event.data.rule].map((part) => Object.keys(part).sort());
const newTenant = () => merlon.tenantWith([oldAlert()]);
const addRule = (org, terms) => merlon.call(rules.addAlertRule, { org, body: { name: 'Rule', ...terms } });
const logOf = async (org, as) => (await merlon.call(ruleLog.list, { org, as })).results;
const statuses = (org) => expect.poll(async () => (await logOf(org)).map(({ status }) => status), SOON);
const mailsTo = (address) => mailbox.mails.filter(({ to }) => to.includes(address));
const historyOf = async (org, alert_id, as) =>
  (await merlon.call(rules.getNotificationHistory, { org, as, body: { alert_id } })).results;
const titles = async (query, as = operator) =>
  (await merlon.call(api.listNotices, { query, as })).results.map(({ fields }) => fields.title);

async function restart(args = ALLOW) {
  await merlon.stop();
  await merlon.serve(args, mailbox.env);
}

beforeAll(async () => {
  [mailbox, receiver] = await Promise.all([startMailbox(), startReceiver()]);
  merlon = await Merlon.start({ seeded: true, args: ALLOW, env: mailbox.env });
  operator = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
});

afterAll(async () => {
  await merlon.remove();
  mailbox.close();
  receiver.close();
});

describe('mail', () => {
  test('a matching new alert is mailed once, and an old, closed, repeated or lesser one is not', async () => {
    const org = await newTenant();
    await addRule(org, {
      emails: ['once@lab.example'],
      minimumSeverity: 7,
      query: 'device_name:TEST*',
      threatSuppression: 'true',
    });
    const match = alert({ severity: 9, reason: 'Shadow copies were deleted', threat_id: 'one' });
    const repeat = alert({ severity: 9, threat_id: 'one', backend_timestamp: minutesAgo(5) });
    const quiet = [
      { ...oldAlert(), severity: 9 },
      alert({ severity: 9, workflow: { status: 'CLOSED', changed_by_type: 'SUPPRESSION' } }),
      alert({ severity: 6 }),
      alert({ severity: 9, device_name: 'OTHER' }),
    ];
    await merlon.import(org, [match, ...quiet]);
    await merlon.import(org, [match, repeat]);
    await expect
      .poll(() => historyOf(org, repeat.id), SOON)
      .toMatchObject([{ is_repeat: true, deliveries: [] }]);
    await statuses(org).toEqual(['SENT']);
    expect(mailsTo('once@')).toHaveLength(1);
    expect(mailsTo('once@')[0].text).toContain(`Subject: [${org}] Severity 9: Shadow copies were deleted`);
    expect(mailsTo('once@')[0].text).toContain(`s[open]=${match.id}`);
    expect(await historyOf(org, match.id)).toMatchObject([
      { deliveries: [{ status: 'SENT', recipient: 'once@lab.example' }] },
    ]);
    for (const { id } of quiet) expect(await historyOf(org, id)).toEqual([]);
  });

  test('mail waits out an outage and a crash, and then arrives once', async () => {
    const org = await newTenant();
    await addRule(org, { emails: ['outage@lab.example'] });
    mailbox.isDown = true;
    await merlon.import(org, [alert()]);
    await expect
      .poll(() => logOf(org), SOON)
      .toMatchObject([{ status: 'PENDING', error: expect.stringContaining('mail server') }]);
    await merlon.stop('SIGKILL');
    mailbox.isDown = false;
    await restart();
    await statuses(org).toEqual(['SENT']);
    const [{ id, attempts }] = await logOf(org);
    expect(attempts).toBeGreaterThan(1);
    expect(mailsTo('outage@')).toHaveLength(1);
    expect(mailsTo('outage@')[0].text).toContain(`<${id}@127.0.0.1>`);
    expect(mailsTo('once@')).toHaveLength(1);
  });

  test('no text of an alert, a rule or an address starts a header or adds a recipient', async () => {
    const org = await newTenant();
    const hostile = 'x\r\nBcc: thief@lab.example\r\n\r\n.\r\nRCPT TO:<thief@lab.example>';
    for (const address of [`a@lab.example${hostile}`, 'a@lab.example, thief@lab.example']) {
      expect(
        (await merlon.request(rules.addAlertRule, { org, body: { name: 'A', emails: [address] } })).status,
      ).toBe(400);
    }
    await addRule(org, { name: hostile, emails: ['plain@lab.example'] });
    await merlon.import(org, [alert({ reason: hostile, device_name: hostile })]);
    await statuses(org).toEqual(['SENT']);
    const [{ to, text }] = mailsTo('plain@');
    const headers = text.split('\r\n\r\n')[0].match(/^[^\s:]+/gm);
    expect(to).toBe('plain@lab.example');
    expect(headers.sort()).toEqual([
      'Content-Transfer-Encoding',
      'Content-Type',
      'Date',
      'From',
      'MIME-Version',
      'Message-ID',
      'Subject',
      'To',
    ]);
    expect(mailsTo('thief@')).toEqual([]);
  });

  test('a refused address fails alone and at once, administrators hear of it, and it can be tried again', async () => {
    const org = await newTenant();
    mailbox.unknown = ['gone@lab.example'];
    await addRule(org, { emails: ['gone@lab.example', 'here@lab.example'] });
    await merlon.import(org, alerts(30));
    await expect.poll(() => titles({ org }), SOON).toEqual(['"Rule" could not notify gone@lab.example']);
    await statuses(org).toEqual(expect.arrayContaining(['SENT', 'FAILED']));
    expect(mailsTo('here@').map(({ text }) => /Subject: (.*)/.exec(text)[1])).toEqual([
      `[${org}] 30 new alerts`,
    ]);
    mailbox.unknown = [];
    const { id, attempts } = (await logOf(org)).find(({ status }) => status === 'FAILED');
    expect(attempts).toBe(1);
    const retry = { org, params: { deliveryId: id }, body: {} };
    await merlon.call(ruleLog.retry, retry);
    await statuses(org).toEqual(['SENT', 'SENT']);
    expect((await merlon.request(ruleLog.retry, retry)).status).toBe(409);
  });

  test('what waits for an address is cancelled when the address is taken off the rule', async () => {
    const org = await newTenant();
    const rule = await addRule(org, { emails: ['left@lab.example'] });
    mailbox.isDown = true;
    await merlon.import(org, [alert()]);
    await expect.poll(() => logOf(org), SOON).toMatchObject([{ error: expect.any(String) }]);
    const change = { org, params: rule, body: { ...rule, emails: ['new@lab.example'] } };
    await merlon.call(rules.updateAlertRule, change);
    mailbox.isDown = false;
    await statuses(org).toEqual(['CANCELLED']);
    expect((await merlon.request(rules.updateAlertRule, change)).json.error_code).toBe('VERSION_CONFLICT');
  });

  test('a demo tenant sends nothing, even by a rule that someone adds', async () => {
    const org = DEMO_ORG;
    const { alertRuleId } = await addRule(org, {
      emails: ['demo@lab.example'],
      webhookUrl: `${receiver.url}/demo`,
    });
    await merlon.call(rules.testRule, { org, params: { ruleId: alertRuleId }, body: {} });
    await merlon.call(sendTestReport, {
      as: { ...operator, 'X-Merlon-Org': org },
      body: { month: '2025-03', email_address: 'demo@lab.example' },
    });
    expect(new Set((await logOf(org)).map(({ status }) => status))).toEqual(new Set(['WITHHELD']));
    expect(mailbox.mails.filter(({ to }) => !to.endsWith('@lab.example') || to.startsWith('demo@'))).toEqual(
      [],
    );
    expect(receiver.requests).toEqual([]);
  });
});

describe('an MSSP’s rule', () => {
  test('it covers later customers until they leave, and neither side learns more than it may', async () => {
    const [mssp, customer] = [await newTenant(), await newTenant()];
    const rule = await addRule(mssp, {
      emails: ['soc@lab.example'],
      allCustomers: true,
      webhookUrl: `${receiver.url}/secret-path`,
    });
    const foreign = { name: 'Other', inApp: true, orgKeys: [customer] };
    expect((await merlon.request(rules.addAlertRule, { org: mssp, body: foreign })).status).toBe(403);
    const { token } = await merlon.call(makeManagementToken, { org: customer, body: {} });
    await merlon.call(takeOverTenant, { org: mssp, body: { targetOrgKey: customer, token } });
    const first = alert();
    await merlon.import(customer, [first]);
    await statuses(mssp).toEqual(['SENT', 'SENT']);
    expect(await historyOf(customer, first.id)).toHaveLength(1);

    const [theirs, homeOnly] = [await merlon.key(customer, 'admin'), await merlon.key(mssp, 'admin')];
    expect(await historyOf(customer, first.id, theirs)).toEqual([]);
    expect([await logOf(customer, theirs), await logOf(mssp, homeOnly)]).toEqual([[], []]);
    const as = homeOnly;
    expect((await merlon.request(rules.addAlertRule, { org: mssp, as, body: foreign })).status).toBe(403);
    expect(
      (
        await merlon.request(rules.updateAlertRule, {
          org: mssp,
          as,
          params: rule,
          body: { name: 'Mine', inApp: true },
        })
      ).status,
    ).toBe(403);
    const reader = await embedToken(merlon, homeOnly, {
      org: mssp,
      widgets: ['notifications'],
      access: 'read',
    });
    for (const caller of [homeOnly, reader])
      expect((await merlon.request(rules.listAlertRules, { org: mssp, as: caller })).text).not.toMatch(
        /secret-path|whsec_/,
      );

    await merlon.call(endManagement, { org: customer, as: theirs });
    await addRule(customer, { inApp: true });
    const second = alert();
    await merlon.import(customer, [second]);
    await expect.poll(() => historyOf(customer, second.id), SOON).toMatchObject([{ deliveries: [] }]);
  });
});

describe('the centre', () => {
  test('an announcement reaches whom its count says, within its times, and a mailed copy goes to who asked', async () => {
    const viewer = await demoSession(merlon, VIEWER);
    const send = (call, body, org = DEMO_ORG) =>
      merlon.call(call, { body, as: { ...operator, 'X-Merlon-Org': org } });
    const where = { org_keys: [DEMO_ORG], audience: 'MEMBERS' };
    expect(await send(api.countReach, { where })).toEqual({ count: 4 });
    expect(await send(api.announce, { where, fields: { title: 'Now' } })).toMatchObject({ reached: 4 });
    await send(api.announce, { where, fields: { title: 'Later', start: minutesAgo(-60) } });
    await send(api.announce, {
      where: { ...where, audience: 'ADMINISTRATORS' },
      fields: { title: 'Admins' },
    });
    const created_after = minutesAgo(60);
    expect(await titles({ created_after, type: 'ANNOUNCEMENT' }, viewer)).toEqual(['Now']);
    const [{ id }] = (await merlon.call(api.listNotices, { query: { type: 'ANNOUNCEMENT' }, as: viewer }))
      .results;
    const others = await merlon.request(api.changeNotice, {
      params: { notificationId: id },
      body: { read: true },
      as: operator,
    });
    expect(others.status).toBe(404);

    const org = await newTenant();
    await merlon.call(api.changeNoticeSettings, { body: { mailed: ['ANNOUNCEMENT'] }, as: operator });
    await send(api.announce, { where: { org_keys: [org] }, fields: { title: 'By mail too' } }, org);
    await expect
      .poll(() => mailsTo(merlon.admin.email).map(({ text }) => text), SOON)
      .toEqual([expect.stringContaining('Subject: By mail too')]);
  });
});

describe('webhooks', () => {
  test('a request is signed, repeated under one id after a 503, and not sent on by a redirect', async () => {
    const org = await newTenant();
    const { webhookSecret, alertRuleId } = await addRule(org, { webhookUrl: `${receiver.url}/hook?key=1` });
    Object.assign(receiver, { status: 503, requests: [] });
    const news = alert({ reason: 'Hooked' });
    await merlon.import(org, [news]);
    await expect
      .poll(() => logOf(org), SOON)
      .toMatchObject([{ status: 'PENDING', error: expect.stringContaining('503') }]);
    receiver.status = 200;
    const [{ id }] = await logOf(org);
    await merlon.request(ruleLog.retry, { org, params: { deliveryId: id }, body: {} });
    await statuses(org).toEqual(['SENT']);
    expect(receiver.requests.length).toBeGreaterThan(1);
    for (const request of receiver.requests) {
      expect(await isSignedWith(webhookSecret, request)).toBe(true);
      expect(shapeOf(request.event)).toEqual(shapeOf(JSON.parse(snippetsOf('notifications', 'json')[0])));
      expect(request).toMatchObject({
        url: '/hook?key=1',
        headers: { 'webhook-id': id },
        event: { type: 'alerts.new', data: { org_key: org, alerts: [{ id: news.id, reason: 'Hooked' }] } },
      });
    }
    Object.assign(receiver, { status: 307, requests: [] });
    await merlon.call(rules.testRule, { org, params: { ruleId: alertRuleId }, body: {} });
    await statuses(org).toEqual(['FAILED', 'SENT']);
    expect(receiver.requests).toHaveLength(1);
    expect(JSON.stringify(await logOf(org))).not.toMatch(/receiver knows|key=1/);
  });

  test('without the flag, a loopback address is neither saved nor called', async () => {
    const org = await newTenant();
    await addRule(org, { webhookUrl: receiver.url });
    await restart([]);
    receiver.requests = [];
    const { port } = new URL(receiver.url);
    for (const webhookUrl of [receiver.url, `https://127.0.0.1:${port}`, `https://localhost:${port}`]) {
      const { json } = await merlon.request(rules.addAlertRule, { org, body: { name: 'Other', webhookUrl } });
      expect(json).toMatchObject({ field: 'webhookUrl', message: expect.stringContaining(ALLOW[0]) });
    }
    await merlon.import(org, [alert()]);
    await expect
      .poll(() => logOf(org), SOON)
      .toMatchObject([{ status: 'FAILED', error: expect.stringContaining(ALLOW[0]) }]);
    expect(receiver.requests).toEqual([]);
  });
});
