/** Managed detection on the demo's MSSP, with customers of the tests' own. One is linked to a second Merlon. */
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { getCustomerHunt, listAlertHunts } from '../../shared/api/alert-hunts';
import { addAlertNote, getAlertHistory, listAlertNotes } from '../../shared/api/alert-notes';
import { exportAlerts, getAlert, searchAlerts, updateWorkflow } from '../../shared/api/alerts';
import { ALL_CALLS } from '../../shared/api/all-calls';
import { searchAuditTrail } from '../../shared/api/audit';
import { actOnDevices } from '../../shared/api/device-actions';
import { searchDevices } from '../../shared/api/devices';
import { addFavorite, listFavorites, updateFavorite } from '../../shared/api/favorites';
import { downloadJob } from '../../shared/api/jobs';
import * as hunts from '../../shared/api/mdr-hunts';
import * as queue from '../../shared/api/mdr-queue';
import * as rules from '../../shared/api/mdr-suppressions';
import { endManagement } from '../../shared/api/mssp';
import { addAlertRule, getNotificationHistory } from '../../shared/api/notification-rules';
import { WIDGET_CALLS } from '../../shared/api/widget-calls.generated';
import { ANALYST, demoSession, embedToken } from '../support/accounts';
import { incidentsIn } from '../support/cases';
import { listen, sendJson } from '../support/listen';
import { LEAD, linkCustomer, manage, MSSP, teamOf } from '../support/mdr';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert, alerts, minutesAgo } from '../support/records';
import { alertOn, connect, launch, proc, sha256Of } from '../support/telemetry';
import { FAULTS } from '../support/vendor';
import { sampleInput } from './samples';

const LINKED = 'LINKED';
const SOON = { timeout: 10_000 };
const SHELL = proc('explorer.exe');
const [SEEN, UNSEEN] = [proc('dropper.exe', SHELL), proc('dropper.exe', SHELL)];
const DROPPER = sha256Of('dropper.exe');
const INTRUSION = [
  launch(SEEN, 1),
  launch(UNSEEN, 2),
  connect(SEEN, 3, 'c2.example'),
  connect(UNSEEN, 4, 'c2.example'),
  alertOn(SEEN, 5, { id: 'dropped', reason: 'A dropper ran' }),
];

let merlon, cloud, vendor, virusTotal, analyst, lead;
const lookups = [];

const customerWith = async (records) => manage(merlon, await merlon.tenantWith(records));
const these = (org, ...ids) => ({ criteria: { queue_id: ids.map((id) => `${org}:${id}`) } });
const alertIn = (server, org, alertId) => server.call(getAlert, { org, params: { alertId } });
const statusIn = async (server, org, id) => (await alertIn(server, org, id)).workflow.status;
const notesIn = async (server, org, alertId) =>
  (await server.call(listAlertNotes, { org, params: { alertId } })).results.map(({ note }) => note);
const CLOSING = { type: 'DETERMINE_AND_CLOSE', determination: 'UNLIKELY_THREAT' };

async function raiseAtVendor(members) {
  const record = alert({ backend_timestamp: minutesAgo(0), ...members });
  await cloud.import(LINKED, [record]);
  // Linking again has the mirror read at once.
  await merlon.link(LINKED, vendor);
  await expect.poll(() => analyst.find({ id: [record.id] }), SOON).toHaveLength(1);
  return record.id;
}

beforeAll(async () => {
  virusTotal = await listen(({ url, headers }, response) => {
    lookups.push({ url, key: headers['x-apikey'] });
    const last_analysis_stats = { malicious: 41, suspicious: 1, undetected: 28, timeout: 3 };
    if (url.endsWith(DROPPER)) return sendJson(response, { data: { attributes: { last_analysis_stats } } });
    sendJson(response, {}, url.endsWith(sha256Of('limited')) ? 429 : 404);
  });
  const env = { MERLON_VIRUSTOTAL_KEY: 'stand-in-key', MERLON_VIRUSTOTAL_URL: virusTotal.url };
  [merlon, cloud] = await Promise.all([Merlon.start({ seeded: true, mirrors: true, env }), Merlon.start()]);
  await cloud.import(LINKED, INTRUSION);
  vendor = await linkCustomer(merlon, cloud, LINKED);
  analyst = teamOf(merlon, await demoSession(merlon, ANALYST));
  lead = teamOf(merlon, await demoSession(merlon, LEAD));
  await vi.waitUntil(async () => (await analyst.find({ customer: [LINKED] })).length > 0, SOON);
});
beforeEach(() => void Object.assign(vendor, { fault: undefined, faultyPaths: /./ }));
afterAll(async () => {
  await Promise.all([merlon.remove(), cloud.remove()]);
  vendor.close();
  virusTotal.close();
});

describe('the queue', () => {
  test('its timeline, suggestions and export cover the team’s customers, and give a customer nothing', async () => {
    const make = (id) => customerWith([alert({ id, reason: '=1+1', device_name: `TIMED-${id}` })]);
    const orgs = [await make('a'), await make('b')];
    await analyst.change({ type: 'CLAIM', ...these(orgs[0], 'a'), internal_note: 'Not for files' });
    const criteria = { customer: orgs };
    const customer = teamOf(merlon, await merlon.key(orgs[0], 'admin'), orgs[0]);
    const counted = async (team) =>
      (await team.call(queue.queueHistogram, { criteria, bucket_size: '+1DAY' })).results.reduce(
        (sum, { total }) => sum + total,
        0,
      );
    expect([await counted(analyst), await counted(customer)]).toEqual([2, 0]);
    const offered = async (input) =>
      (await merlon.call(queue.suggestQueueTerms, { ...input, query: { query: 'device_name:timed' } }))
        .suggestions.length;
    expect([
      await offered({ org: MSSP }),
      await offered({ org: orgs[0], as: await merlon.key(orgs[0], 'admin') }),
    ]).toEqual([2, 0]);

    const { text } = await teamOf(merlon, undefined, orgs[0]).request(queue.exportQueue, {
      criteria,
      sort: [{ field: 'device_name', order: 'ASC' }],
    });
    expect(parse(text, { columns: true, bom: true })).toMatchObject([
      { customer: orgs[0], mdr_workflow_status: 'IN_PROGRESS', assigned_to: ANALYST, reason: "'=1+1" },
      { customer: orgs[1], mdr_workflow_status: 'UNCLAIMED', assigned_to: '' },
    ]);
    expect(text).not.toContain('Not for files');
    const trailOf = async (org) => JSON.stringify(await merlon.call(searchAuditTrail, { org, body: {} }));
    expect(await trailOf(MSSP)).toContain('Exported 2 of the queue’s alerts');
    expect(await trailOf(orgs[0])).not.toContain('Exported');
    expect((await customer.request(queue.exportQueue, {})).json.error_code).toBe('NOT_ON_THE_TEAM');
  });

  test('a search that is shared from a customer’s page reaches the team, and not that customer', async () => {
    const org = await customerWith([alert()]);
    const body = {
      name: 'Slow payers',
      type: queue.QUEUE_VIEW,
      is_public: true,
      search_params: { query: '' },
    };
    const visitor = teamOf(merlon, undefined, org);
    const { id: favoriteId } = await visitor.call(addFavorite, body);
    const customer = teamOf(merlon, await merlon.key(org, 'admin'), org);
    const namesFor = async (team) => (await team.call(listFavorites)).results.map(({ name }) => name);
    expect(await namesFor(analyst)).toContain('Slow payers');
    expect(await namesFor(customer)).toEqual([]);
    const refusals = [
      await customer.request(addFavorite, body),
      await customer.request(updateFavorite, body, { favoriteId }),
      await analyst.request(updateFavorite, body, { favoriteId }),
      await visitor.request(updateFavorite, { ...body, type: 'alerts' }, { favoriteId }),
    ];
    expect(refusals.map(({ json }) => json.error_code)).toEqual([
      'NOT_ON_THE_TEAM',
      'NOT_FOUND',
      'NOT_THE_AUTHOR',
      'INVALID_VALUE',
    ]);
    expect(JSON.stringify(await customer.call(searchAuditTrail, {}))).not.toContain('Slow payers');
  });

  test('two people who claim the same alerts at once get one winner for each', async () => {
    const records = alerts(10);
    const org = await customerWith(records);
    const claims = await Promise.all(
      records.map(({ id }, index) => {
        const rivals = index % 2 ? [analyst, lead] : [lead, analyst];
        return Promise.all(rivals.map((person) => person.change({ type: 'CLAIM', ...these(org, id) })));
      }),
    );
    for (const [index, pair] of claims.entries()) {
      expect(pair.map((one) => [one.num_success, one.num_claimed_by_others]).sort()).toEqual([
        [0, 1],
        [1, 0],
      ]);
      const winner = (index % 2 ? [ANALYST, LEAD] : [LEAD, ANALYST])[
        pair.findIndex((one) => one.num_success)
      ];
      expect((await analyst.history(org, records[index].id)).history).toMatchObject([
        { type: 'CLAIMED', by: winner },
      ]);
    }
    expect(await statusIn(merlon, org, records[0].id)).toBe('OPEN');
  });

  test('a claim keeps others from closing, only an administrator takes it away, and reopening clears the verdict', async () => {
    const org = await customerWith([alert({ id: 'a' }), alert({ id: 'b' })]);
    await lead.change({ type: 'CLAIM', ...these(org, 'a') });
    const partial = { num_hits: 2, num_success: 1, num_claimed_by_others: 1 };
    expect(await analyst.change({ ...CLOSING, ...these(org, 'a', 'b') })).toMatchObject(partial);
    expect((await analyst.change({ type: 'UNCLAIM', ...these(org, 'a') })).num_success).toBe(0);
    expect(await alertIn(merlon, org, 'b')).toMatchObject({
      workflow: { status: 'CLOSED', changed_by: ANALYST },
      determination: { value: 'FALSE_POSITIVE' },
    });

    const reopening = { type: 'DETERMINE_AND_WORKFLOW', status: 'IN_PROGRESS', determination: 'NONE' };
    await analyst.change({ ...reopening, ...these(org, 'b') });
    expect(await analyst.find({ customer: [org], id: ['b'] })).toMatchObject([
      {
        mdr_workflow_status: 'IN_PROGRESS',
        mdr_determination: { value: 'NONE' },
        determination: { value: 'NONE' },
      },
    ]);
    expect((await lead.change({ type: 'UNCLAIM', ...these(org, 'b') })).num_success).toBe(1);
  });

  test.each([
    [
      { type: 'DETERMINE', determination: 'LIKELY_THREAT', criteria: { id: ['a'] } },
      /needs a sub-determination/,
    ],
    [{ ...CLOSING, criteria: { queue_id: [] } }, /criterion is empty/],
    [CLOSING, /Give criteria/],
    [{ ...CLOSING, criterion: { id: ['a'] } }, /criterion/],
    [{ type: 'CLAIM', assigned_to: LEAD, criteria: { id: ['a'] } }, /whoever asks/],
  ])('%j is refused', async (body, message) => {
    const { status, json } = await analyst.request(queue.changeQueue, body);
    expect([status, json.message]).toEqual([400, expect.stringMatching(message)]);
  });

  test('a closure arrives at a vendor that answers only public calls, and its failure is that tenant’s alone', async () => {
    const id = await raiseAtVendor();
    const org = await customerWith([alert({ id })]);
    const verdict = {
      determination: 'LIKELY_THREAT',
      sub_determination: 'MALWARE',
      external_note: 'We removed it.',
    };
    const closing = { ...CLOSING, ...verdict, criteria: { id: [id] } };
    Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /workflow/ });
    expect(await analyst.change(closing)).toMatchObject({
      num_hits: 2,
      num_success: 1,
      failures: [{ org_key: LINKED, count: 1, message: expect.stringContaining('Out of order') }],
    });
    const open = { id: [id], mdr_workflow_status: ['UNCLAIMED'], mdr_determination_value: ['NONE'] };
    expect(await analyst.find(open)).toMatchObject([{ org_key: LINKED }]);

    vendor.fault = undefined;
    expect((await analyst.change(closing)).num_success).toBe(1);
    expect(await analyst.find(open)).toEqual([]);
    expect(await alertIn(cloud, LINKED, id)).toMatchObject({
      workflow: { status: 'CLOSED' },
      determination: { value: 'TRUE_POSITIVE' },
    });
    expect(await notesIn(cloud, LINKED, id)).toEqual([`We removed it.\n\n— ${ANALYST}, in Merlon`]);
    expect(await notesIn(merlon, org, id)).toEqual(['We removed it.']);
  });

  test('a note is sent once, its internal replies stay behind, and a locked thread refuses the customer too', async () => {
    const org = await customerWith([alert({ id: 'a' })]);
    const params = { customerKey: org, alertId: 'a' };
    const { id } = await analyst.call(queue.addQueueNote, { internal: true, note: 'Draft' }, params);
    await lead.call(queue.addQueueNote, { internal: true, note: 'Fine by me', parent_id: id }, params);
    const leak = await lead.request(
      queue.addQueueNote,
      { internal: false, note: 'Oops', parent_id: id },
      params,
    );
    expect(leak.status).toBe(400);
    const send = () => analyst.request(queue.changeQueueNote, { internal: false }, { ...params, noteId: id });
    const sent = (await Promise.all([send(), send()])).find(({ status }) => status === 200).json.id;
    expect(await notesIn(merlon, org, 'a')).toEqual(['Draft']);
    const { notes } = await analyst.history(org, 'a');
    const reply = notes.find(({ internal }) => internal);
    expect(reply).toMatchObject({ parent_id: sent, is_read: false, may_delete: false });
    expect(
      (await analyst.request(queue.deleteQueueNote, undefined, { ...params, noteId: reply.id })).status,
    ).toBe(403);

    const answer = () =>
      merlon.request(addAlertNote, { org, params, body: { note: 'Thanks', parent_id: sent } });
    await analyst.call(queue.changeQueueNote, { thread_lock: true }, { ...params, noteId: sent });
    expect((await answer()).json.error_code).toBe('THREAD_LOCKED');
    await analyst.call(queue.changeQueueNote, { thread_lock: false }, { ...params, noteId: sent });
    expect((await answer()).status).toBe(200);
  });

  test('the team quarantines only where the policy lets it, and the customer anywhere', async () => {
    const idOf = async (query) =>
      (await merlon.call(searchDevices, { org: DEMO_ORG, body: { query, rows: 1 } })).results[0].id;
    const quarantine = async (as, query) => {
      const body = { action_type: 'QUARANTINE', device_id: [await idOf(query)], options: { toggle: 'ON' } };
      return (await merlon.request(actOnDevices, { org: DEMO_ORG, as, body })).json?.error_code;
    };
    const staff = await demoSession(merlon, ANALYST);
    analyst = teamOf(merlon, staff);
    expect(await quarantine(staff, 'name:DC-01')).toBe('POLICY_FORBIDS');
    expect(await quarantine(staff, 'name:HR-LT-007')).toBeUndefined();
    expect(await quarantine(await merlon.key(DEMO_ORG, 'analyst'), 'name:DC-01')).toBeUndefined();
  });

  test('VirusTotal is asked once for a file, with the key, and its refusal is not a clean result', async () => {
    const ids = [DROPPER, sha256Of('unknown')];
    for (let times = 0; times < 2; times++) {
      expect((await analyst.call(queue.lookUpInVirusTotal, { ids })).results).toEqual([
        { id: ids[0], report: { malicious: 41, suspicious: 1, engines: 70 } },
        { id: ids[1] },
      ]);
    }
    expect(lookups).toHaveLength(2);
    expect(lookups).toContainEqual({ url: `/api/v3/files/${DROPPER}`, key: 'stand-in-key' });
    const limited = await analyst.request(queue.lookUpInVirusTotal, { ids: [sha256Of('limited')] });
    expect([limited.status, limited.json.message]).toEqual([502, expect.stringContaining('quota')]);
  });
});

describe('threat hunts', () => {
  test('a tenant that fails shows its error and no count, in a preview and in a hunt, until it is searched again', async () => {
    const [found, clean] = [await customerWith(INTRUSION), await customerWith([alert()])];
    const search = { ioc: 'c2[.]example', orgs: [found, clean, LINKED] };
    const expected = (error) => [
      expect.objectContaining({ org_key: found, status: 'COMPLETED', results_count: 2 }),
      expect.objectContaining({ org_key: clean, status: 'COMPLETED', results_count: 0 }),
      { org_key: LINKED, status: 'FAILED', error: expect.stringMatching(error) },
    ];
    vendor.faultyPaths = /results/;
    vendor.fault = (_, response) => sendJson(response, { contacted: 1, completed: 1 });
    expect(await analyst.preview(search)).toEqual(expected(/not in the expected form/));
    vendor.fault = FAULTS.broken;
    const hunt = await analyst.hunt(search);
    expect(hunt.results).toEqual(expected(/Out of order/));

    vendor.fault = undefined;
    await analyst.call(hunts.retryHunt, {}, { huntId: hunt.id });
    expect((await analyst.settled(hunt.id)).results).toMatchObject([
      { alert_count: 2, raised_count: 1, unalerted_count: 0 },
      { alert_count: 0 },
      { results_count: 2, alert_count: 1, raised_count: 0, unalerted_count: 1 },
    ]);

    const ending = {
      alerts_determination_on_complete: 'UNLIKELY_THREAT',
      completion_customer_note: 'A drill.',
    };
    Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /workflow/ });
    const refused = await analyst.request(hunts.completeHunt, ending, { huntId: hunt.id });
    expect(refused.json.message).toMatch(/stays open.*Out of order/);
    vendor.fault = undefined;
    expect((await analyst.call(hunts.completeHunt, ending, { huntId: hunt.id })).closed_count).toBe(1);
    expect(await statusIn(cloud, LINKED, 'dropped')).toBe('CLOSED');
    expect(await notesIn(merlon, found, 'dropped')).toEqual(['A drill.']);

    const as = await merlon.key(LINKED, 'viewer');
    const listed = await merlon.call(listAlertHunts, { org: LINKED, as, params: { alertId: 'dropped' } });
    expect(listed.hunt_ids).toEqual([hunt.id]);
    const params = { huntId: hunt.id };
    const shown = await merlon.request(getCustomerHunt, { org: LINKED, as, params });
    expect(shown.json).toMatchObject({ status: 'COMPLETED', completion_customer_note: 'A drill.' });
    expect(shown.text).not.toContain(found);
    expect((await merlon.request(getCustomerHunt, { org: DEMO_ORG, params })).status).toBe(404);
  });

  test('cancelling closes what the hunt raised, and leaves the customer’s own alert open', async () => {
    const org = await customerWith(INTRUSION);
    const { id: huntId } = await analyst.hunt({ ioc: 'dropper.exe', orgs: [org] });
    await analyst.call(hunts.cancelHunt, {}, { huntId });
    const found = await analyst.find({ threat_hunt_id: [huntId] });
    expect(found.map((one) => [one.process_guid, one.workflow.status, one.mdr_determination.value])).toEqual([
      [UNSEEN.guid, 'CLOSED', 'NOT_REVIEWED'],
      [SEEN.guid, 'OPEN', 'NONE'],
    ]);
    expect((await analyst.request(hunts.cancelHunt, {}, { huntId })).status).toBe(409);
  });

  test.each([true, false])('with apply_suppression_rules %s', async (applies) => {
    const org = await customerWith(INTRUSION);
    await analyst.rule({ query: 'process_name:dropper.exe', orgs: [org] });
    await analyst.hunt({ ioc: 'dropper.exe', orgs: [org], apply_suppression_rules: applies });
    // Once this one is closed, the rule has had its turn at the hunt's alert too.
    await merlon.import(org, [alert({ id: 'later', process_name: 'dropper.exe' })]);
    await expect.poll(() => statusIn(merlon, org, 'later')).toBe('CLOSED');
    const [raised] = await analyst.find({ customer: [org], process_guid: [UNSEEN.guid] });
    expect(raised.workflow.status).toBe(applies ? 'CLOSED' : 'OPEN');
  });
});

describe('suppression rules', () => {
  const noisy = (id) => alert({ id, reason: 'Noisy backup' });
  const hitsOf = async ({ guid }) =>
    (await analyst.call(rules.countRuleHits, { rule_ids: [guid] })).results[0];

  test('a rule closes new matches until it expires, existing ones on request, and never what someone works on', async () => {
    const org = await customerWith([noisy('old'), noisy('claimed'), alert({ id: 'other' })]);
    const elsewhere = await customerWith([alert()]);
    await analyst.rule({ criteria: { reason: ['Marker'] }, orgs: [org] });
    /** The marker's closure shows that the rules have seen what came with it. */
    async function arrive(id) {
      await merlon.import(org, [noisy(id), alert({ id: `after-${id}`, reason: 'Marker' })]);
      await expect.poll(() => statusIn(merlon, org, `after-${id}`)).toBe('CLOSED');
      return statusIn(merlon, org, id);
    }
    await analyst.change({ type: 'CLAIM', ...these(org, 'claimed') });
    const terms = {
      name: 'Backup',
      criteria: { reason: ['noisy backup'] },
      orgs: [org],
      duration: 'SEVEN_DAYS',
    };
    const rule = await analyst.rule(terms);
    expect(Date.parse(rule.expires_at) - Date.parse(rule.create_time)).toBe(7 * 24 * 3600_000);
    await merlon.import(elsewhere, [noisy('new')]);
    expect(await arrive('new')).toBe('CLOSED');
    expect([await statusIn(merlon, org, 'old'), await statusIn(merlon, elsewhere, 'new')]).toEqual([
      'OPEN',
      'OPEN',
    ]);

    expect((await analyst.change({ type: 'CLOSE', suppression_rule_id: rule.guid })).num_success).toBe(1);
    const suppressed = await analyst.find({ suppression_rule_id: [rule.guid] });
    expect(suppressed.map(({ id }) => id).sort()).toEqual(['new', 'old']);
    await merlon.call(updateWorkflow, { org, body: { criteria: { id: ['old'] }, status: 'OPEN' } });
    expect((await analyst.change({ type: 'CLOSE', suppression_rule_id: rule.guid })).num_hits).toBe(0);

    const turn = (status) => analyst.call(rules.setRuleStatus, { rule_ids: [rule.guid], status });
    await turn('INACTIVE');
    expect(await arrive('off')).toBe('OPEN');
    await turn('ACTIVE');
    const params = { ruleId: rule.guid };
    expect((await lead.request(rules.updateRule, { ...terms, version: 1 }, params)).status).toBe(409);
    await analyst.call(
      rules.updateRule,
      { ...terms, ends_at: new Date(Date.now() + 1000).toISOString() },
      params,
    );
    await expect
      .poll(async () => (await analyst.call(rules.getRule, undefined, params)).status, SOON)
      .toBe('EXPIRED');
    expect(await arrive('late')).toBe('OPEN');
    await turn('ACTIVE');
    expect(await arrive('again')).toBe('CLOSED');
    expect(await hitsOf(rule)).toMatchObject({ total: 3, sevenDaysHitCount: 3, pending: [] });
  });

  test.each([
    [{ query: '  ' }, /every alert/],
    [{ query: '*:*' }, /every alert/],
    [{ criteria: { reason: [] } }, /Give it a value/],
    [{ query: 'procss_name:a' }, /procss_name/],
    [{ query: 'reason:a', all_orgs: false }, /Choose a customer/],
  ])('%j is refused', async (terms, message) => {
    const { status, json } = await analyst.request(rules.createRule, {
      name: 'A',
      duration: 'ONE_DAY',
      all_orgs: true,
      ...terms,
    });
    expect([status, json.message]).toEqual([400, expect.stringMatching(message)]);
  });

  test('a suppressed alert notifies nobody and opens no incident, also before the vendor has closed it', async () => {
    await analyst.rule({ criteria: { reason: ['Expected'] }, orgs: [LINKED] });
    await merlon.call(addAlertRule, { org: LINKED, body: { name: 'All', inApp: true } });
    Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /workflow/ });
    const raise = (reason, threat_id) => raiseAtVendor({ reason, threat_id, severity: 9, device_id: 77 });
    const ids = [await raise('Expected', 'one'), await raise('Odd', 'two'), await raise('Odd', 'three')];
    const gathered = async () => (await incidentsIn(merlon, LINKED, { query: `alert_id:${ids[2]}` }))[0];
    await expect.poll(gathered, SOON).toMatchObject({ alert_count: 2 });
    const toldOf = async (alert_id) =>
      (await merlon.call(getNotificationHistory, { org: LINKED, body: { alert_id } })).results.length > 0;
    expect(await Promise.all(ids.map(toldOf))).toEqual([false, true, true]);
    vendor.fault = undefined;
    await expect.poll(() => statusIn(cloud, LINKED, ids[0]), SOON).toBe('CLOSED');
  });

  test('a silent vendor holds up no other tenant, and gets its closure after a crash', async () => {
    const org = await customerWith([alert()]);
    const rule = await analyst.rule({ criteria: { reason: ['Noisy at the vendor'] }, all_orgs: true });
    Object.assign(vendor, { fault: FAULTS.silent, faultyPaths: /workflow/ });
    const id = await raiseAtVendor({ reason: 'Noisy at the vendor' });
    await merlon.import(org, [alert({ id: 'here', reason: 'Noisy at the vendor' })]);
    await expect.poll(() => statusIn(merlon, org, 'here')).toBe('CLOSED');
    await expect
      .poll(() => hitsOf(rule))
      .toMatchObject({ total: 2, pending: [{ org_key: LINKED, count: 1 }] });
    expect(await statusIn(cloud, LINKED, id)).toBe('OPEN');

    await merlon.stop('SIGKILL');
    vendor.fault = undefined;
    await merlon.serve();
    await expect.poll(() => hitsOf(rule), SOON).toMatchObject({ total: 2, pending: [] });
    expect(await statusIn(cloud, LINKED, id)).toBe('CLOSED');
    expect((await analyst.call(queue.getDesk)).has_virustotal).toBe(false);
  });
});

describe('internal notes', () => {
  const SECRET = 'zebraword';
  const READS = ALL_CALLS.filter(({ access, scope }) => access === 'read' && scope === 'tenant');
  const ABOUT_CASES = READS.filter(({ path }) => /alert|mdr|audit|note|hunt|incident|notif/.test(path));

  test('reach the team, and no customer, portal, trail or vendor through any call', async () => {
    const org = await customerWith(INTRUSION);
    const orgs = [org, LINKED];
    const id = await raiseAtVendor();
    await merlon.import(org, [alert({ id })]);
    const internal_note = { note: `${SECRET} in a hunt` };
    const { id: huntId } = await analyst.hunt({ ioc: 'dropper.exe', orgs, internal_note });
    await analyst.call(hunts.addHuntNote, internal_note, { huntId });
    await analyst.call(
      hunts.completeHunt,
      { alerts_determination_on_complete: 'NONE', internal_note },
      { huntId },
    );
    const { guid: ruleId } = await analyst.rule({ description: SECRET, query: 'reason:none', orgs });
    // From the customer's own page, where a careless entry would land in the customer's trail.
    const visitor = teamOf(merlon, undefined, org);
    await visitor.change({ type: 'CLAIM', criteria: { id: [id] }, internal_note: SECRET });
    await visitor.change({
      ...CLOSING,
      criteria: { id: [id] },
      internal_note: SECRET,
      external_note: 'All is well.',
    });
    for (const customerKey of orgs) {
      const params = { customerKey, alertId: id };
      const [shared] = (await analyst.history(customerKey, id)).notes.filter(({ internal }) => !internal);
      await visitor.call(queue.addQueueNote, { internal: true, note: SECRET, parent_id: shared.id }, params);
      await visitor.request(queue.addQueueNote, { internal: true, note: SECRET, parent_id: 'none' }, params);
      expect(JSON.stringify(await analyst.history(customerKey, id)).split(SECRET)).toHaveLength(4);
    }

    expect(vendor.requests.filter(({ url, body }) => (url + body).includes(SECRET))).toEqual([]);

    const operator = { 'X-Auth-Token': merlon.apiToken };
    const widgets = Object.keys(WIDGET_CALLS);
    for (const customerKey of orgs) {
      const admin = await merlon.key(customerKey, 'admin');
      const portal = await embedToken(merlon, operator, { org: customerKey, widgets });
      const seen = [];
      for (const headers of [admin, portal]) {
        const who = { org: customerKey, as: { ...headers, 'X-Merlon-Org': customerKey } };
        for (const call of ABOUT_CASES) {
          const input = sampleInput(call, customerKey);
          const params = {
            ...input.params,
            orgId: 1,
            customerKey,
            alertId: id,
            threatId: `threat-${id}`,
            huntId,
            ruleId,
          };
          seen.push((await merlon.request(call, { ...input, ...who, params })).text);
        }
        const found = await merlon.call(searchAlerts, { ...who, body: { query: SECRET } });
        expect(found.num_found).toBe(0);
        const { job_id: jobId } = await merlon.call(exportAlerts, { ...who, body: {} });
        const download = () => merlon.request(downloadJob, { ...who, params: { jobId } });
        await expect.poll(async () => (await download()).status).toBe(200);
        seen.push((await download()).text);
        expect((await merlon.call(queue.getDesk, who)).tenants).toEqual([]);
      }
      expect(seen.join()).toContain('All is well.');
      expect(seen.join()).not.toContain(SECRET);
      const trail = await merlon.call(searchAuditTrail, { org: customerKey, as: admin, body: {} });
      expect(JSON.stringify(trail)).toContain('Managed detection set alerts to CLOSED');
      expect(JSON.stringify(trail)).not.toMatch(/CLAIM|internal note|suppression rule/);
    }
    expect(
      JSON.stringify(await cloud.call(getAlertHistory, { org: LINKED, params: { alertId: id } })),
    ).not.toContain(SECRET);
    const ours = JSON.stringify(await merlon.call(searchAuditTrail, { org: MSSP, body: {} }));
    expect([ours.includes('an internal note'), ours.includes(SECRET)]).toEqual([true, false]);

    const staff = teamOf(merlon, await embedToken(merlon, operator, { org: MSSP, widgets: ['mdr-queue'] }));
    expect(JSON.stringify(await staff.history(org, id))).toContain(SECRET);
    await merlon.call(endManagement, { org });
    expect(JSON.stringify(await visitor.history(org, id))).not.toContain(SECRET);
    expect(await analyst.find({ customer: [org] })).toEqual([]);
  });
});
