import { randomUUID } from 'node:crypto';
import * as api from '../../../../shared/api/mdr-suppressions';
import { ALERT_FIELDS } from '../../../../shared/query/alert-fields';
import { RULE_FIELDS } from '../../../../shared/query/mdr-fields';
import { parseQuery } from '../../../../shared/query/parse';
import { parseInstant } from '../../../../shared/time/instant';
import { DAY, isoTime } from '../../../../shared/time/relative';
import { ApiError, invalid } from '../../../errors';
import { answer, type Exchange, type Handler } from '../../../gateway/exchange';
import { alertsOf } from '../../../store/alert-table';
import { Listed, type Listing } from '../../../store/listed';
import { ofSeats, type Seat } from '../../../store/mdr/queue';
import { isOneOf, raw, sql } from '../../../store/sql';
import { allSeats, auditAtDesk, chosenSeats, covers, EVERY_TENANT, notOnTeam, seatsOf } from '../desk';
import { pendingIn } from './closures';
import { changeableRule, expiryOf, rulesOf, shownRule, statusOf, type StoredRule } from './rule';

const RECENT = 7 * DAY;

const LISTING: Listing<api.Rule> = {
  fields: RULE_FIELDS,
  lists: ['customer'],
  cellsOf: ({ guid, name, description, status, duration, created_by, ...rule }) => ({
    ...{ guid, name, description, status, duration, created_by },
    matches: [rule.query, ...Object.values(rule.criteria).flat()].join(' '),
    customer: rule.orgs,
    create_time: Date.parse(rule.create_time),
    expires_at: rule.expires_at && Date.parse(rule.expires_at),
  }),
};

/** Only someone who may suppress in all of a desk's tenants makes a rule that later ones come under too. */
function targetsOf(exchange: Exchange, body: api.NewRule): Seat[] {
  const chosen = chosenSeats(exchange, body, api.TO_SUPPRESS);
  if (chosen.length === 0) throw notOnTeam();
  if (!body.all_orgs) return chosen;
  const others = allSeats(exchange.core).filter((seat) => !covers(chosen, seat));
  const targets = chosen.map(({ org, desk }) => ({
    desk,
    org: others.some((other) => other.desk === desk) ? org : EVERY_TENANT,
  }));
  return targets.filter((target, index) => !covers(targets.slice(0, index), target));
}

async function checkMatch({ core, tenant }: Exchange, body: api.NewRule): Promise<void> {
  await alertsOf(core.database, tenant.key).count(body);
  if (parseQuery(body.query, ALERT_FIELDS).query.type === 'all' && Object.keys(body.criteria).length === 0)
    throw invalid('Give a query or a condition. As it is, the rule would close every alert.', 'query');
}

function settingsOf(exchange: Exchange, body: api.NewRule, before?: StoredRule): StoredRule {
  const { name, description, query, criteria, exclusions, duration, all_orgs, ends_at } = body;
  const [now, by] = [Date.now(), exchange.caller.name];
  const full = before?.duration === duration ? before.expiresAt : expiryOf(duration, now);
  const end = ends_at ? parseInstant(ends_at) : undefined;
  if (end !== undefined && (end <= now || end > (full ?? Infinity)))
    throw invalid('It must lie between now and the end of the duration.', 'ends_at');
  return {
    ...{ guid: randomUUID(), isEnabled: true, createdBy: by, createTime: now, ...before },
    ...{ name, description, query, criteria, exclusions, duration, all_orgs },
    targets: targetsOf(exchange, body),
    expiresAt: end ?? full,
    version: (before?.version ?? 0) + 1,
    updatedBy: by,
    updateTime: now,
  };
}

async function save(exchange: Exchange, verb: string, rule: StoredRule): Promise<api.Rule> {
  const { name, query, criteria, exclusions, duration, targets } = rule;
  const terms = JSON.stringify({
    query,
    criteria,
    exclusions,
    duration,
    orgs: targets.map(({ org }) => org),
  });
  auditAtDesk(exchange, `${verb} the suppression rule "${name}": ${terms}`, targets[0]);
  await exchange.core.mdr.rules.put(rule.guid, rule);
  return shownRule(exchange, rule.guid);
}

interface HitRow {
  rule_id: string;
  org_key: string;
  total: number;
  recent: number;
  pending: number;
  last: number;
}

export const suppressionHandlers: Handler[] = [
  answer(api.searchRules, (exchange) =>
    new Listed(exchange.core.database, LISTING, rulesOf(exchange)).search(exchange.body),
  ),

  answer(api.facetRules, (exchange) =>
    new Listed(exchange.core.database, LISTING, rulesOf(exchange)).facets(exchange.body),
  ),

  answer(api.getRule, (exchange) => shownRule(exchange, exchange.params.ruleId)),

  answer(api.countRuleHits, async (exchange) => {
    const { core, body } = exchange;
    const rows = await core.database.all<HitRow>(
      sql`SELECT rule_id, org_key, count(*) AS total, count(*) FILTER (time >= ${Date.now() - RECENT}) AS recent,
          count(*) FILTER (is_pending) AS pending, max(time) AS last
        FROM suppression_hits WHERE ${ofSeats(seatsOf(exchange))} AND ${isOneOf(raw('rule_id'), body.rule_ids)}
        GROUP BY ALL ORDER BY last DESC`,
    );
    const results = body.rule_ids.map((rule_id) => {
      const own = rows.filter((row) => row.rule_id === rule_id);
      return {
        rule_id,
        total: own.reduce((sum, { total }) => sum + total, 0),
        sevenDaysHitCount: own.reduce((sum, { recent }) => sum + recent, 0),
        last_hit_time: own[0] ? isoTime(own[0].last) : null,
        pending: own.filter((row) => row.pending > 0).map((row) => pendingIn(core, row.org_key, row.pending)),
      };
    });
    return { results };
  }),

  answer(api.createRule, async (exchange) => {
    await checkMatch(exchange, exchange.body);
    return save(exchange, 'Made', settingsOf(exchange, exchange.body));
  }),

  answer(api.updateRule, async (exchange) => {
    const { body, params } = exchange;
    await checkMatch(exchange, body);
    const before = changeableRule(exchange, params.ruleId);
    if (body.version !== undefined && body.version !== before.version) {
      const message = `${before.updatedBy} has changed this rule since you opened it. Open it again.`;
      throw new ApiError(409, 'VERSION_CONFLICT', message);
    }
    return save(exchange, 'Changed', settingsOf(exchange, body, before));
  }),

  answer(api.deleteRule, async (exchange) => {
    const { guid, name, targets } = changeableRule(exchange, exchange.params.ruleId);
    auditAtDesk(exchange, `Deleted the suppression rule "${name}"`, targets[0]);
    await exchange.core.mdr.rules.remove(guid);
  }),

  answer(api.setRuleStatus, async (exchange) => {
    const { core, caller, body } = exchange;
    const asked = rulesOf(exchange).filter(({ guid }) => body.rule_ids.includes(guid));
    const isEnabled = body.status === 'ACTIVE';
    const rules = asked
      .flatMap(({ guid, may_change }) => (may_change && core.mdr.rules.get(guid)) || [])
      .filter((rule) => (statusOf(rule) === 'ACTIVE') !== isEnabled);
    const names = rules.map(({ name }) => `"${name}"`).join(', ');
    if (rules[0])
      auditAtDesk(exchange, `Turned ${isEnabled ? 'on' : 'off'} the rules ${names}`, rules[0].targets[0]);
    const stamp = { isEnabled, updatedBy: caller.name, updateTime: Date.now() };
    await Promise.all(
      rules.map((rule) => {
        const expiresAt = statusOf(rule) === 'EXPIRED' ? expiryOf(rule.duration, Date.now()) : rule.expiresAt;
        return core.mdr.rules.put(rule.guid, { ...rule, ...stamp, expiresAt, version: rule.version + 1 });
      }),
    );
    return { num_hits: asked.length, num_success: rules.length };
  }),
];
