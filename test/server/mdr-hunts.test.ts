import { describe, expect, test } from 'vitest';
import { getCustomerHunt, listAlertHunts } from '../../shared/api/alert-hunts';
import * as hunts from '../../shared/api/mdr-hunts';
import { sendJson } from '../support/listen';
import { DEMO_ORG } from '../support/merlon';
import { alert } from '../support/records';
import { FAULTS } from '../support/vendor';
import {
  LINKED,
  SEEN,
  UNSEEN,
  INTRUSION,
  merlon,
  cloud,
  vendor,
  analyst,
  customerWith,
  statusIn,
  notesIn,
} from '../support/mdr-desk';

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
