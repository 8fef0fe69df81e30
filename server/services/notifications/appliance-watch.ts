/** Runs the appliance rules: reads each tenant's appliances, and tells of those whose state has changed. */
import { listAppliances, type Appliance } from '../../../shared/api/connectors';
import type { Component, Condition } from '../../../shared/api/notification-rules';
import { MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError } from '../../errors';
import { tenantHandle } from '../../gateway/admit';
import { oneLine } from '../outbox/queue';
import type { Tenant } from '../tenants';
import { factLines, spread } from './rules';
import type { StoredApplianceRule } from './store';

const SILENCE = 30 * MINUTE;

export const CONDITIONS: Record<Component, Condition[]> = {
  APPLIANCE: ['DISCONNECTED', 'NO_HEARTBEAT', 'RECOVERED'],
  VCENTER: ['DISCONNECTED', 'RECOVERED'],
  NSX: ['DISCONNECTED', 'RECOVERED'],
};

const WATCHED = {
  APPLIANCE: { member: 'status', lost: 'is disconnected', back: 'is working again' },
  VCENTER: { member: 'vc_connectivity', lost: 'cannot reach vCenter', back: 'reaches vCenter again' },
  NSX: { member: 'nsx_connectivity', lost: 'cannot reach NSX', back: 'reaches NSX again' },
} as const;

/** A state that is neither good nor bad, such as `UNKNOWN`, is no condition, so it ends no trouble. */
function conditionOf(
  { component, conditions }: StoredApplianceRule,
  appliance: Appliance,
  now: number,
): Condition | undefined {
  const state = String(appliance[WATCHED[component].member]);
  const silence = now - new Date(appliance.heartbeat_timestamp ?? NaN).getTime();
  if (conditions.includes('DISCONNECTED') && /^false$|DISCONNECTED|OFFLINE|ERROR|FAIL/i.test(state))
    return 'DISCONNECTED';
  if (conditions.includes('NO_HEARTBEAT') && silence > SILENCE) return 'NO_HEARTBEAT';
  const isWell = conditions.includes('DISCONNECTED')
    ? /^(true|CONNECTED|ACTIVE)$/i.test(state)
    : silence <= SILENCE;
  return isWell ? 'RECOVERED' : undefined;
}

async function applyRule(
  core: Core,
  tenant: Tenant,
  rule: StoredApplianceRule,
  appliances: Appliance[],
  time: number,
): Promise<void> {
  const { applianceChecks } = core.notifications;
  const { round = 0, troubled: before = {} } = applianceChecks.get(rule.id) ?? {};
  const was = new Set(Object.keys(before));
  const troubled: [string, string][] = [];
  for (const appliance of appliances) {
    const id = String(appliance.appliance_uuid);
    if (rule.applianceIds.length > 0 && !rule.applianceIds.includes(id)) continue;
    const name = oneLine(String(appliance.name ?? id));
    const condition = conditionOf(rule, appliance, time);
    const isTroubled = condition ? condition !== 'RECOVERED' : was.has(id);
    if (isTroubled) troubled.push([id, name]);
    if (!condition || isTroubled === was.has(id) || !rule.conditions.includes(condition)) continue;
    const { lost, back } = WATCHED[rule.component];
    const words = {
      DISCONNECTED: lost,
      RECOVERED: back,
      NO_HEARTBEAT: `has sent no heartbeat for ${SILENCE / MINUTE} minutes`,
    };
    const facts = factLines({ vCenter: appliance.vcenter_name, Address: appliance.ip_address });
    await core.database.write((transaction) =>
      spread(core, transaction, rule, {
        kind: 'APPLIANCE',
        // After a crash before the check is stored, the same names keep anyone from being told twice.
        batch: `appliance ${rule.id} ${round} ${id} ${condition}`,
        tenant,
        title: `The appliance ${name} ${words[condition]}`,
        paragraphs: facts ? [facts] : [],
        link: { page: 'settings/connectors/api-keys', state: { scope: 'appliances', open: id } },
        event: {
          type: 'appliance.changed',
          data: { appliance: { id, name }, component: rule.component, condition },
        },
        time,
      }),
    );
  }
  await applianceChecks.put(rule.id, { time, round: round + 1, troubled: Object.fromEntries(troubled) });
}

async function check(core: Core, tenant: Tenant): Promise<void> {
  const { applianceRules, applianceChecks, stop } = core.notifications;
  const rules = (): StoredApplianceRule[] =>
    applianceRules.all().filter(({ org, enabled }) => enabled && org === tenant.key);
  if (rules().length === 0) return;
  let appliances: Appliance[] = [];
  let failure: string | undefined;
  try {
    const answer = await tenantHandle(core, tenant).call(listAppliances, { body: {} });
    appliances = listAppliances.read?.(answer) ?? [];
  } catch (error) {
    failure =
      error instanceof ApiError
        ? error.message
        : 'The vendor’s list of appliances is not in the expected form.';
  }
  if (stop.signal.aborted) return;
  const time = Date.now();
  for (const rule of rules()) {
    if (failure)
      await applianceChecks.put(rule.id, {
        round: 0,
        troubled: {},
        ...applianceChecks.get(rule.id),
        time,
        failure,
      });
    else await applyRule(core, tenant, rule, appliances, time);
  }
}

const running = new WeakMap<Core, Map<string, Promise<unknown>>>();

/** One check of a tenant at a time, so that no change is told twice. */
export function checkAppliances(core: Core, tenant: Tenant): Promise<void> {
  const byTenant = running.get(core) ?? new Map<string, Promise<unknown>>();
  running.set(core, byTenant);
  const done = (byTenant.get(tenant.key) ?? Promise.resolve()).then(() => check(core, tenant));
  byTenant.set(
    tenant.key,
    done.catch(() => undefined),
  );
  return done;
}
