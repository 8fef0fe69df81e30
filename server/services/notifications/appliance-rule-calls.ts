import * as api from '../../../shared/api/notification-rules';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { checkAppliances, CONDITIONS } from './appliance-watch';
import { removeRule, ruleIn, saveRule, wireRule } from './rules';
import type { StoredApplianceRule } from './store';

function wireApplianceRule(exchange: Exchange, rule: StoredApplianceRule): api.ApplianceRule {
  const { id, component, conditions, applianceIds } = rule;
  const check = rule.enabled ? exchange.core.notifications.applianceChecks.get(id) : undefined;
  return {
    ...wireRule(exchange, rule),
    ...{ id, component, conditions, applianceIds },
    checkedAt: check && isoTime(check.time),
    checkFailure: check?.failure,
    troubled: Object.values(check?.troubled ?? {}),
  };
}

async function save(
  exchange: Exchange,
  terms: api.ApplianceRuleTerms,
  id?: string,
): Promise<api.ApplianceRule> {
  const { core, tenant } = exchange;
  const { applianceRules, applianceChecks } = core.notifications;
  const { component, conditions, applianceIds } = terms;
  if (tenant.kind === 'local')
    throw new ApiError(501, 'NEEDS_LINKED_TENANT', 'This tenant holds imported data, and has no appliances.');
  const before = id === undefined ? undefined : ruleIn(applianceRules, exchange, id);
  const stranger = conditions.find((condition) => !CONDITIONS[component].includes(condition));
  if (stranger) throw invalid(`${component} has no condition ${stranger}.`, 'conditions');
  if (conditions.every((condition) => condition === 'RECOVERED'))
    throw invalid('Choose at least one kind of trouble.', 'conditions');
  const particulars = { component, conditions, applianceIds };
  const { rule, webhookSecret } = await saveRule(exchange, applianceRules, { before, terms, particulars });
  const check = applianceChecks.get(rule.id);
  // What was wrong with another component must not be reported as mended.
  if (check && before?.component !== component)
    await applianceChecks.put(rule.id, { ...check, troubled: {} });
  await checkAppliances(core, tenant);
  return { ...wireApplianceRule(exchange, rule), webhookSecret };
}

export const applianceNotificationHandlers: Handler[] = [
  answer(api.listApplianceRules, (exchange) => ({
    results: exchange.core.notifications.applianceRules
      .all()
      .filter(({ org }) => org === exchange.tenant.key)
      .map((rule) => wireApplianceRule(exchange, rule)),
    canMail: Boolean(exchange.core.sendMail),
  })),

  answer(api.addApplianceRule, (exchange) => save(exchange, exchange.body)),

  answer(api.updateApplianceRule, (exchange) =>
    save(exchange, exchange.body, exchange.params.notificationId),
  ),

  answer(api.deleteApplianceRule, async (exchange) => {
    const { applianceRules, applianceChecks } = exchange.core.notifications;
    const rule = ruleIn(applianceRules, exchange, exchange.params.notificationId);
    await removeRule(exchange, applianceRules, rule);
    await applianceChecks.remove(rule.id);
  }),

  answer(api.listConditions, ({ params }) => {
    const component = api.COMPONENTS.find((name) => name === params.component.toUpperCase());
    if (!component) throw notFound('The component');
    return { results: CONDITIONS[component] };
  }),
];
