/** A tenant's figures for a period and the one before, from what the server holds. The vendor is not asked. */
import type { Period } from '../time/periods';
import type { BrandSettings } from './branding';
import { declareCall } from './call';
import type { SensorHealth } from './mssp';

/** Lengths of time are in milliseconds, and null where there was nothing to time. */
export interface AlertFigures {
  total: number;
  critical: number;
  high: number;
  medium: number;
  low: number;
  true_positive: number;
  false_positive: number;
  undetermined: number;
  still_open: number;
  blocked: number;
  closed: number;
  auto_closed: number;
  median_to_close: number | null;
  slowest_tenth_to_close: number | null;
  severe_median_to_close: number | null;
}

export interface ContainmentFigures {
  quarantines: number;
  confirmed: number;
  releases: number;
  median_to_quarantine: number | null;
}

/** A part that is not known is absent, never zero. */
export interface PeriodFigures extends Period {
  alerts?: AlertFigures;
  /** False where the alerts cover only some of the period, and so cannot be compared. */
  has_all_alerts: boolean;
  is_over: boolean;
  containment?: ContainmentFigures;
  /** This and the next are the last that were taken in the period. */
  sensors?: SensorHealth & { day: string };
  vulnerabilities?: { day: string; counts: Record<string, number> };
}

export type Gap =
  | {
      kind:
        | 'NOT_MIRRORED'
        | 'BACKFILLING'
        | 'NO_ALERTS'
        | 'NO_SENSORS'
        | 'NO_DEVICE_RIGHT'
        | 'NO_VULNERABILITY_RIGHT';
    }
  | {
      kind: 'NOT_OVER' | 'BEFORE_MIRROR' | 'AFTER_MIRROR' | 'BEFORE_FIRST_ALERT' | 'AFTER_LAST_IMPORT';
      time: string;
    }
  | { kind: 'MISSED_ALERTS'; count: number }
  | { kind: 'SENSOR_DAYS' | 'VULNERABILITY_DAYS'; days: Period[] };

export interface PeriodReport {
  made_at: string;
  brand: Pick<BrandSettings, 'name' | 'logo' | 'support_url'>;
  current: PeriodFigures;
  previous: PeriodFigures;
  /** The period's alerts, in steps of one day or more. A step of which nothing is known has no counts. */
  trend: (Period & { total?: number; severe?: number })[];
  gaps: Gap[];
}

export const getReport = declareCall<{
  query: { from: string; to: string; time_zone: string };
  answer: PeriodReport;
}>({
  method: 'GET',
  path: '/merlon/v1/orgs/{org}/report',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'org.alerts:READ',
});
