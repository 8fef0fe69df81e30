/** What the daily snapshots say of a period. Their days are UTC's. */
import type { Gap, PeriodFigures } from '../../../shared/api/report';
import type { Rights } from '../../../shared/api/rights';
import { addDays, dayOf, daysOf, spansOf, type Period } from '../../../shared/time/periods';
import { DAY } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { daysBetween, type TenantDay } from '../../store/tenant-days';
import type { Tenant } from '../tenants';

/** A request, or the monthly delivery. */
export interface ReportReader {
  core: Core;
  tenant: Tenant;
  rights: Pick<Rights, 'permissions'>;
}

export interface DailyFigures {
  of: (period: Period) => Pick<PeriodFigures, 'sensors' | 'vulnerabilities'>;
  gaps: Gap[];
}

export async function dailyFigures(
  { core, tenant, rights }: ReportReader,
  whole: Period,
  now: number,
): Promise<DailyFigures> {
  const seesDevices = rights.permissions.includes('device:READ');
  const seesVulnerabilities = rights.permissions.includes('vulnerabilityAssessment.data:READ');
  const days = await daysBetween(
    core.database,
    tenant.key,
    Date.parse(whole.from),
    Date.parse(whole.to) + DAY,
  );
  const assessed = days.filter(({ vulnerabilities }) => vulnerabilities);
  const yesterday = addDays(dayOf(now), -1);
  const past = daysOf({ from: whole.from, to: whole.to < yesterday ? whole.to : yesterday });

  function lacking(kind: 'SENSOR_DAYS' | 'VULNERABILITY_DAYS', taken: TenantDay[]): Gap[] {
    const have = new Set(taken.map(({ time }) => dayOf(time)));
    const missing = spansOf(past.filter((day) => !have.has(day)));
    return missing.length > 0 ? [{ kind, days: missing }] : [];
  }
  const gaps: Gap[] = [
    ...(seesDevices ? lacking('SENSOR_DAYS', days) : [{ kind: 'NO_DEVICE_RIGHT' } as const]),
    ...(seesVulnerabilities
      ? lacking('VULNERABILITY_DAYS', assessed)
      : [{ kind: 'NO_VULNERABILITY_RIGHT' } as const]),
  ];

  return {
    gaps: tenant.kind === 'local' ? [{ kind: 'NO_SENSORS' }] : gaps,
    of({ from, to }) {
      const isWithin = ({ time }: TenantDay): boolean => dayOf(time) >= from && dayOf(time) <= to;
      const last = seesDevices ? days.findLast(isWithin) : undefined;
      const lastAssessed = seesVulnerabilities ? assessed.findLast(isWithin) : undefined;
      return {
        sensors: last && { ...last.sensors, day: dayOf(last.time) },
        vulnerabilities: lastAssessed?.vulnerabilities && {
          day: dayOf(lastAssessed.time),
          counts: lastAssessed.vulnerabilities,
        },
      };
    },
  };
}
