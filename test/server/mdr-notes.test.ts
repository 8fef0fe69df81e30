import { describe, expect, test } from 'vitest';
import { getAlertHistory } from '../../shared/api/alert-notes';
import { exportAlerts, searchAlerts } from '../../shared/api/alerts';
import { ALL_CALLS } from '../../shared/api/all-calls';
import { searchAuditTrail } from '../../shared/api/audit';
import { downloadJob } from '../../shared/api/jobs';
import * as hunts from '../../shared/api/mdr-hunts';
import * as queue from '../../shared/api/mdr-queue';
import { endManagement } from '../../shared/api/mssp';
import { WIDGET_CALLS } from '../../shared/api/widget-calls.generated';
import { embedToken } from '../support/accounts';
import { MSSP, teamOf } from '../support/mdr';
import { alert } from '../support/records';
import { sampleInput } from './samples';
import {
  LINKED,
  INTRUSION,
  merlon,
  cloud,
  vendor,
  analyst,
  customerWith,
  CLOSING,
  raiseAtVendor,
} from '../support/mdr-desk';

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
