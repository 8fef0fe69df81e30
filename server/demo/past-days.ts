/** Simulated daily figures from before the demo's first start. They drift towards what its sensors show now. */
import { DAY, HOUR } from '../../shared/time/relative';
import type { Core } from '../core';
import type { TenantHandle } from '../gateway/exchange';
import { figuresOf } from '../linked/mirror/health';
import { daysBetween, storeDays, type DayFigures } from '../store/tenant-days';

const PAST_DAYS = 92;

function earlier({ sensors, vulnerabilities }: DayFigures, daysAgo: number): DayFigures {
  const drifted = (count: number, perDay: number): number => Math.round(count * (1 + perDay * daysAgo));
  const devices = drifted(sensors.devices, -0.0006);
  const inactive = drifted(sensors.inactive, 0.008) + (daysAgo % 3);
  const bySeverity = Object.entries(vulnerabilities ?? {})
    .filter(([severity]) => severity !== 'ALL')
    .map(([severity, count]) => [severity, drifted(count, 0.007)] as const);
  return {
    sensors: {
      ...sensors,
      devices,
      inactive,
      active: sensors.active - (sensors.devices - devices) - (inactive - sensors.inactive),
      out_of_date: drifted(sensors.out_of_date, 0.01),
      quarantined: daysAgo > 1 ? 0 : sensors.quarantined,
    },
    vulnerabilities: vulnerabilities && {
      ...Object.fromEntries(bySeverity),
      ALL: bySeverity.reduce((sum, [, count]) => sum + count, 0),
    },
  };
}

/** It leaves a tenant that already has past days alone. */
export async function addPastDays({ database }: Core, tenants: TenantHandle[]): Promise<void> {
  const today = Math.floor(Date.now() / DAY) * DAY;
  for (const tenant of tenants) {
    if ((await daysBetween(database, tenant.key, 0, today)).length > 0) continue;
    const figures = await figuresOf(tenant);
    const days = Array.from({ length: PAST_DAYS }, (_, index) => ({
      time: today - index * DAY - HOUR,
      ...earlier(figures, index + 1),
    }));
    await database.write((transaction) => storeDays(transaction, tenant.key, days));
  }
}
