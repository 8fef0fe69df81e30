import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { addAlertNote } from '../../shared/api/alert-notes';
import { searchAuditTrail } from '../../shared/api/audit';
import { actOnDevices } from '../../shared/api/device-actions';
import { searchDevices } from '../../shared/api/devices';
import { addFavorite, listFavorites, updateFavorite } from '../../shared/api/favorites';
import * as queue from '../../shared/api/mdr-queue';
import { ANALYST } from '../support/accounts';
import { sendJson } from '../support/listen';
import { LEAD, MSSP, teamOf } from '../support/mdr';
import { DEMO_ORG } from '../support/merlon';
import { alert, alerts } from '../support/records';
import { sha256Of } from '../support/telemetry';
import { FAULTS } from '../support/vendor';
import {
  LINKED,
  SOON,
  DROPPER,
  merlon,
  cloud,
  vendor,
  analyst,
  lead,
  lookups,
  customerWith,
  these,
  signAnalystIn,
  alertIn,
  statusIn,
  notesIn,
  CLOSING,
  raiseAtVendor,
} from '../support/mdr-desk';

describe('the queue', () => {
  test('its check knows the team’s fields, and asks no vendor', async () => {
    Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /_validate/ });
    const check = (query) => teamOf(merlon, undefined, LINKED).call(queue.validateQueueSearch, { query });
    expect(
      await check('customer:LINKED deployment_type:VDI tags:phish alert_notes_present:true word'),
    ).toEqual({ valid: true });
    expect(await check('custmer:LINKED')).toMatchObject({ valid: false, warning_code: 'UNDEFINED_FIELD' });
  });

  test('it counts and filters by deployment, from the inventory or from what the mirror looked up', async () => {
    const facetOf = async (customer, query) => {
      const body = { query, criteria: { customer: [customer] }, terms: { fields: ['deployment_type'] } };
      const [{ values }] = (await teamOf(merlon).call(queue.facetQueue, body)).results;
      return Object.fromEntries(values.map(({ id, total }) => [id, total]));
    };
    const demo = await facetOf(DEMO_ORG);
    expect(Object.keys(demo).length).toBeGreaterThan(1);
    const criteria = { customer: [DEMO_ORG], deployment_type: ['ENDPOINT'] };
    expect((await teamOf(merlon).call(queue.searchQueue, { criteria })).num_found).toBe(demo.ENDPOINT);
    expect(await facetOf(await customerWith([alert()]))).toEqual({});

    const results = [{ id: 4242, deployment_type: 'VDI' }];
    vendor.faultyPaths = /devices\/_search/;
    vendor.fault = (_, response) => sendJson(response, { results, num_found: 1 });
    const id = await raiseAtVendor({ device_id: 4242 });
    await expect.poll(() => facetOf(LINKED, `id:${id}`), SOON).toEqual({ VDI: 1 });
    await analyst.change({ type: 'CLAIM', criteria: { customer: [LINKED], deployment_type: ['VDI'] } });
    expect(await analyst.find({ id: [id] })).toMatchObject([{ mdr_workflow_status: 'IN_PROGRESS' }]);
  });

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
    const staff = await signAnalystIn();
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
