import { randomUUID } from 'node:crypto';
import { CHILDREN } from '../../../shared/api/grants';
import * as api from '../../../shared/api/notification-rules';
import { toNotificationRules } from '../../../shared/search/notification-links';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid, noAccess } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { alertsOf } from '../../store/alert-table';
import { isOneOf, raw, sql } from '../../store/sql';
import { familyOf } from '../mssp/portfolio';
import { deliveriesWhere, wireDelivery } from '../outbox/log-calls';
import { limitTests } from '../outbox/queue';
import { covers, filterOf } from './alert-follower';
import { removeRule, ruleIn, saveRule, spread, wireRule } from './rules';
import type { StoredAlertRule } from './store';

/** A rule carries alerts out of a tenant, so its author must be allowed to read them there. */
function mayCover({ caller }: Exchange, place: string): boolean {
  const held = caller.holdings(place) ?? [];
  return held.includes('merlon.notifications:UPDATE') && held.includes('org.alerts:READ');
}

function isWithinRights(exchange: Exchange, { orgKeys, allCustomers }: api.AlertCriteria): boolean {
  const { core, tenant } = exchange;
  const current = orgKeys.filter(
    (key) => key === tenant.key || core.tenants.get(key)?.parentKey === tenant.key,
  );
  return [...current, ...(allCustomers ? [tenant.key + CHILDREN] : [])].every((place) =>
    mayCover(exchange, place),
  );
}

function managedRule(exchange: Exchange, id: string): StoredAlertRule {
  const rule = ruleIn(exchange.core.notifications.alertRules, exchange, id);
  if (isWithinRights(exchange, rule)) return rule;
  throw new ApiError(
    403,
    'BEYOND_YOUR_RIGHTS',
    'This rule covers tenants whose notifications you may not change.',
  );
}

function checkedCriteria(exchange: Exchange, given: api.AlertCriteria): api.AlertCriteria {
  const { core, tenant } = exchange;
  const { minimumSeverity, alertTypes, watchlistIds, query, allCustomers } = given;
  const orgKeys = given.orgKeys.length > 0 || allCustomers ? given.orgKeys : [tenant.key];
  const criteria = { minimumSeverity, alertTypes, watchlistIds, query, allCustomers, orgKeys };
  const isFamily = (key: string): boolean =>
    key === tenant.key || core.tenants.get(key)?.parentKey === tenant.key;
  if (!orgKeys.every(isFamily) || !isWithinRights(exchange, criteria)) throw noAccess();
  if (watchlistIds.length > 0 && (allCustomers || orgKeys.some((key) => key !== tenant.key)))
    throw invalid(
      'Watchlists belong to one tenant. For several, name them in the query with watchlists_name.',
      'watchlistIds',
    );
  return criteria;
}

function wireAlertRule(exchange: Exchange, rule: StoredAlertRule): api.AlertRule {
  const { id, minimumSeverity, alertTypes, watchlistIds, query, allCustomers } = rule;
  const known = familyOf(exchange, 'org.alerts:READ').map(({ key }) => key);
  return {
    ...wireRule(exchange, rule, isWithinRights(exchange, rule)),
    ...{ minimumSeverity, alertTypes, watchlistIds, query, allCustomers },
    alertRuleId: id,
    orgKeys: rule.orgKeys.filter((key) => known.includes(key)),
    threatSuppression: rule.isOncePerThreat ? 'true' : 'false',
  };
}

async function save(exchange: Exchange, terms: api.AlertRuleTerms, id?: string): Promise<api.AlertRule> {
  const { core, tenant } = exchange;
  const { valid, invalid_message } = await alertsOf(core.database, tenant.key).validate(filterOf(terms));
  if (!valid) throw invalid(invalid_message ?? 'The query cannot be used.', 'query');
  const before = id === undefined ? undefined : managedRule(exchange, id);
  const particulars = {
    ...checkedCriteria(exchange, terms),
    isOncePerThreat: terms.threatSuppression === 'true',
  };
  const { rule, webhookSecret } = await saveRule(exchange, core.notifications.alertRules, {
    before,
    terms,
    particulars,
  });
  return { ...wireAlertRule(exchange, rule), webhookSecret };
}

export const alertNotificationHandlers: Handler[] = [
  answer(api.listAlertRules, async (exchange) => {
    const { core, tenant } = exchange;
    const matched = await core.database.all<{ rule_id: string; time: number }>(
      sql`SELECT rule_id, max(time) AS time FROM alert_tellings WHERE owner_key = ${tenant.key} GROUP BY rule_id`,
    );
    const lastTimes = new Map(matched.map(({ rule_id, time }) => [rule_id, isoTime(time)]));
    return {
      results: core.notifications.alertRules
        .all()
        .filter(({ org }) => org === tenant.key)
        .map((rule) => ({ ...wireAlertRule(exchange, rule), lastMatchedAt: lastTimes.get(rule.id) })),
      canMail: Boolean(core.sendMail),
      tenants: familyOf(exchange, 'org.alerts:READ').map(({ key, name }) => ({
        org_key: key,
        name,
        isAllowed: mayCover(exchange, key),
      })),
      canCoverAll:
        core.tenants.customersOf(tenant.key).length > 0 && mayCover(exchange, tenant.key + CHILDREN),
    };
  }),

  answer(api.addAlertRule, (exchange) => save(exchange, exchange.body)),

  answer(api.updateAlertRule, (exchange) => save(exchange, exchange.body, exchange.params.alertRuleId)),

  answer(api.deleteAlertRule, (exchange) =>
    removeRule(
      exchange,
      exchange.core.notifications.alertRules,
      managedRule(exchange, exchange.params.alertRuleId),
    ),
  ),

  answer(api.previewAlertRule, async (exchange) => {
    const { core, tenant, body } = exchange;
    const criteria = { ...checkedCriteria(exchange, body), org: tenant.key };
    const orgs = core.tenants.all().flatMap((one) => (covers(criteria, one) ? [one.key] : []));
    const filter = { ...filterOf(criteria), time_range: { range: '-1w' } };
    return { count: await alertsOf(core.database.searching(), orgs).count(filter) };
  }),

  answer(api.testRule, async (exchange) => {
    const { core, caller, tenant, params } = exchange;
    const { alertRules, applianceRules } = core.notifications;
    const isOfAlerts = Boolean(alertRules.get(params.ruleId));
    const rule = isOfAlerts
      ? managedRule(exchange, params.ruleId)
      : ruleIn(applianceRules, exchange, params.ruleId);
    exchange.noteForAudit({ words: `Tested the notification rule "${rule.name}"` });
    if (rule.emails.length === 0 && !rule.webhook)
      throw new ApiError(409, 'NOTHING_TO_TEST', 'This rule has no address and no webhook.');
    limitTests(exchange);
    await core.database.write((transaction) =>
      spread(core, transaction, rule, {
        kind: 'RULE_TEST',
        batch: randomUUID(),
        tenant,
        title: `Test of the rule "${rule.name}"`,
        paragraphs: [`${caller.name} sent this test. Nothing has happened.`],
        link: toNotificationRules(isOfAlerts ? 'alerts' : 'appliances', rule.id),
        event: { type: 'rule.test', data: {} },
        time: Date.now(),
      }),
    );
  }),

  answer(api.getNotificationHistory, async ({ core, caller, tenant, body }) => {
    type Row = {
      owner_key: string;
      rule_id: string;
      rule_name: string;
      batch: string | null;
      people: number;
      time: number;
    };
    const all = await core.database.all<Row>(
      sql`FROM alert_tellings WHERE org_key = ${tenant.key} AND alert_id = ${body.alert_id} ORDER BY time, rule_name`,
    );
    // Whom an MSSP tells is not its customer's business.
    const rows = all.filter(({ owner_key }) => caller.holdings(owner_key)?.includes('org.alerts:READ'));
    const batches = rows.flatMap(({ batch }) => batch ?? []);
    const sent = batches.length > 0 ? await deliveriesWhere(core, isOneOf(raw('batch'), batches)) : [];
    return {
      results: rows.map(({ rule_id, rule_name, batch, people, time }) => ({
        ...{ rule_id, rule_name, people },
        time: isoTime(time),
        is_repeat: batch === null,
        deliveries: sent.filter((row) => row.batch === batch).map((row) => wireDelivery(core, row)),
      })),
    };
  }),
];
