import { randomUUID } from 'node:crypto';
import { ALL_CALLS } from '../../../shared/api/all-calls';
import { callId } from '../../../shared/api/call';
import { searchDevices } from '../../../shared/api/devices';
import * as api from '../../../shared/api/entitlements';
import { FEATURES, type Feature } from '../../../shared/api/permissions';
import { WIDGET_CALLS } from '../../../shared/api/widget-calls.generated';
import { ApiError } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { askToDeprovision, cancelDeprovisioning, deprovisionDue } from '../support/deprovision';
import { eventsBeyond, setRetention } from '../support/retention';
import { checkNotLinked, subjectOf } from '../support/subject';
import type { Tenant } from '../tenants';
import { deactivate, entitle, entitlementIn, register } from './changes';
import { execute, executionsOf } from './executions';
import { entitledTo, isSwitchedOn, PRODUCTS, promisedDays, standingOf } from './terms';

function reasonFor(tenant: Tenant, feature: Feature): api.FeatureDetail['reason'] {
  const isEntitled = entitledTo(tenant).includes(feature);
  if (isEntitled && !isSwitchedOn(tenant, feature)) return 'FLAG_OFF';
  if (tenant.kind === 'linked') return 'VENDOR';
  if (!isEntitled) return 'NOT_ENTITLED';
  return tenant.registration ? 'ENTITLED' : 'UNREGISTERED';
}

/** Widgets that follow a feature without any one call of theirs needing it. */
const ALSO_GATED: Partial<Record<Feature, string[]>> = {
  VDI: ['inventory'],
  WORKLOAD: ['inventory'],
  PUBLIC_CLOUD: ['inventory'],
  MANAGED_DETECTION: ['mdr-queue', 'mdr-hunts', 'mdr-suppressions'],
};

function gatedBy(feature: Feature): string[] {
  const ids = ALL_CALLS.filter(({ entitlement }) => entitlement === feature).map(callId);
  return Object.entries(WIDGET_CALLS).flatMap(([widget, calls]) =>
    ALSO_GATED[feature]?.includes(widget) || calls.some((id) => ids.includes(id)) ? [widget] : [],
  );
}

async function start(exchange: Exchange, order: api.Order): Promise<api.Execution> {
  const { core } = exchange;
  const { operation } = order;
  const tenant = subjectOf(exchange, order.org_key);
  switch (order.operation) {
    case 'register':
      return execute(exchange, tenant, { operation }, () => register(core, tenant, order.external_id));
    case 'entitle':
    case 'reentitle': {
      const { id, product_id } =
        order.operation === 'entitle'
          ? { id: randomUUID(), product_id: order.product_id }
          : entitlementIn(tenant, order.entitlement_id);
      return execute(exchange, tenant, { operation, product_id }, () =>
        entitle(core, tenant, { id, product_id }, order),
      );
    }
    case 'retention': {
      const { retention_days } = order;
      return execute(exchange, tenant, { operation, retention_days }, () =>
        setRetention(core, tenant, retention_days),
      );
    }
    case 'deprovision': {
      // The tenant's own trail is about to go, or will one day.
      exchange.noteForAudit({ org: null });
      const execution = await execute(exchange, tenant, { operation }, (id) =>
        askToDeprovision(core, tenant, id, order),
      );
      void deprovisionDue(core);
      return execution;
    }
    case 'cancel_deprovision':
      exchange.noteForAudit({ org: null });
      return execute(exchange, tenant, { operation }, () => cancelDeprovisioning(core, tenant));
  }
}

export const entitlementHandlers: Handler[] = [
  answer(api.getCatalog, () => ({ results: PRODUCTS })),
  answer(api.listFeatures, () => ({
    results: FEATURES.map((feature) => ({ feature, gates: gatedBy(feature) })),
  })),

  answer(api.getOverview, async ({ tenant }) => {
    const devices = tenant.kind === 'linked' ? undefined : tenant.call(searchDevices, { body: { rows: 1 } });
    return {
      is_registered: tenant.registration !== undefined,
      external_id: tenant.registration?.externalId,
      mode: tenant.trial ? ('TRIAL' as const) : ('PAID' as const),
      has_trial_ended: tenant.trial === 'ENDED',
      devices: (await devices)?.num_found,
    };
  }),

  answer(api.listEntitlements, ({ tenant: { key, name, registration } }) => {
    const owner = { system: 'MERLON', org_key: key, org_name: name } as const;
    const results = (registration?.entitlements ?? [])
      .map((one) => ({
        ...one,
        ...owner,
        standing: standingOf(one),
        external_id: registration?.externalId ?? '',
      }))
      .sort((a, b) => a.product_id.localeCompare(b.product_id) || a.begin_date.localeCompare(b.begin_date));
    return { results };
  }),

  answer(api.getFeatureDetails, ({ tenant }) => ({
    results: FEATURES.map((feature) => ({
      feature,
      enabled: entitledTo(tenant).includes(feature) && isSwitchedOn(tenant, feature),
      reason: reasonFor(tenant, feature),
    })),
  })),

  answer(api.startExecution, (exchange) => start(exchange, exchange.body)),

  answer(api.deactivateEntitlement, (exchange) => {
    const tenant = subjectOf(exchange);
    const entitlement = entitlementIn(tenant, exchange.params.entitlementId);
    const { product_id } = entitlement;
    exchange.noteForAudit({ words: `Deactivated the entitlement of ${tenant.key} to ${product_id}` });
    return execute(exchange, tenant, { operation: 'deactivate', product_id }, () =>
      deactivate(exchange.core, tenant, entitlement),
    );
  }),

  answer(api.listExecutions, async (exchange) => {
    const all = await executionsOf(exchange.core, subjectOf(exchange).key);
    return { results: all.slice(0, api.MAX_EXECUTION_ROWS), num_found: all.length };
  }),

  answer(api.searchExecutions, async ({ core, body: { query = '', status, start = 0, rows = 50 } }) => {
    const typed = query.trim().toLowerCase();
    const found = (await executionsOf(core)).filter(
      (one) =>
        (status ?? one.status) === one.status &&
        [one.org_key, one.org_name, one.requested_by].join('\n').toLowerCase().includes(typed),
    );
    return { results: found.slice(start, start + rows), num_found: found.length };
  }),

  answer(api.getDeprovisioning, async ({ core, params }) => {
    const all = await executionsOf(core, params.org, 'deprovision');
    const latest = all.find(({ due_time }) => due_time);
    if (!latest) throw new ApiError(404, 'DEREGISTRATION_NOTFOUND', 'Nobody has asked to deprovision it.');
    return latest;
  }),

  answer(api.getRetention, async (exchange) => {
    const tenant = subjectOf(exchange);
    const asked = await executionsOf(exchange.core, tenant.key, 'retention');
    return {
      retention_days: tenant.retentionDays ?? null,
      promised_days: promisedDays(tenant),
      request: asked.find(({ status }) => status === 'SUCCEEDED'),
    };
  }),

  answer(api.listRetentionClasses, async (exchange) => {
    const tenant = subjectOf(exchange);
    checkNotLinked(tenant, 'retention');
    const results = api.RETENTION_DAYS.map(async (retention_days) => ({
      retention_days,
      events_beyond: await eventsBeyond(exchange.core, tenant, retention_days),
    }));
    return { results: await Promise.all(results) };
  }),
];
