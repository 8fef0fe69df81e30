import { describe, expect, test } from 'vitest';
import { updateWorkflow } from '../../shared/api/alerts';
import * as queue from '../../shared/api/mdr-queue';
import * as rules from '../../shared/api/mdr-suppressions';
import { addAlertRule, getNotificationHistory } from '../../shared/api/notification-rules';
import { incidentsIn } from '../support/cases';
import { alert } from '../support/records';
import { FAULTS } from '../support/vendor';
import {
  LINKED,
  SOON,
  merlon,
  cloud,
  vendor,
  analyst,
  lead,
  customerWith,
  these,
  statusIn,
  raiseAtVendor,
} from '../support/mdr-desk';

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
