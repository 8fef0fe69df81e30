/** How long a tenant's telemetry is kept. */
import { DAY } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { countEventsBefore, expireTelemetry } from '../../store/telemetry/expire';
import { promisedDays } from '../entitlements/terms';
import type { Tenant } from '../tenants';
import { checkNotLinked, refusal } from './subject';

export function eventsBeyond({ database }: Core, { key }: Tenant, days: number): Promise<number> {
  return countEventsBefore(database, key, Date.now() - days * DAY);
}

export async function applyRetention({ database }: Core, tenant: Tenant): Promise<void> {
  if (!tenant.retentionDays) return;
  const before = Date.now() - Math.max(tenant.retentionDays, promisedDays(tenant)) * DAY;
  await database.write((transaction) => expireTelemetry(transaction, tenant.key, before));
}

export async function setRetention(core: Core, tenant: Tenant, days: number | null): Promise<void> {
  checkNotLinked(tenant, 'retention');
  const promised = promisedDays(tenant);
  if (days !== null && days < promised)
    throw refusal(
      'RETENTION_PROMISED',
      `An entitlement promises ${tenant.name} ${promised} days.`,
      'retention_days',
    );
  await applyRetention(core, await core.tenants.save({ ...tenant, retentionDays: days ?? undefined }));
}
