/** What the report's tables hold. */
import type { AlertFigures, ContainmentFigures, PeriodFigures } from '../api/report';
import { VULNERABILITY_SEVERITIES } from '../api/vulnerabilities';

const SENSORS = ['devices', 'active', 'inactive', 'out_of_date', 'bypassed', 'quarantined'] as const;
const VULNERABILITIES = ['ALL', ...VULNERABILITY_SEVERITIES] as const;

export interface Measure {
  name: keyof AlertFigures | keyof ContainmentFigures | (typeof SENSORS | typeof VULNERABILITIES)[number];
  /** Undefined where it is not known, and null where there was nothing to time. */
  valueIn: (period: PeriodFigures) => number | null | undefined;
  isWholeIn: (period: PeriodFigures) => boolean;
}

export function isDuration({ name }: Measure): boolean {
  return name.includes('_to_');
}

function ofAlerts(...names: (keyof AlertFigures)[]): Measure[] {
  return names.map((name) => ({
    name,
    valueIn: ({ alerts }) => alerts?.[name],
    isWholeIn: ({ has_all_alerts }) => has_all_alerts,
  }));
}

function ofContainment(...names: (keyof ContainmentFigures)[]): Measure[] {
  return names.map((name) => ({
    name,
    valueIn: ({ containment }) => containment?.[name],
    isWholeIn: ({ is_over }) => is_over,
  }));
}

export const SECTIONS = {
  severity: ofAlerts('total', 'critical', 'high', 'medium', 'low'),
  determination: ofAlerts('true_positive', 'false_positive', 'undetermined', 'still_open'),
  closing: ofAlerts(
    'closed',
    'auto_closed',
    'median_to_close',
    'severe_median_to_close',
    'slowest_tenth_to_close',
  ),
  containment: [
    ...ofAlerts('blocked'),
    ...ofContainment('quarantines', 'confirmed', 'releases', 'median_to_quarantine'),
  ],
  coverage: SENSORS.map((name): Measure => ({
    name,
    valueIn: ({ sensors }) => sensors?.[name],
    isWholeIn: () => true,
  })),
  vulnerabilities: VULNERABILITIES.map((name): Measure => ({
    name,
    valueIn: ({ vulnerabilities }) => vulnerabilities && (vulnerabilities.counts[name] ?? 0),
    isWholeIn: () => true,
  })),
};

export type SectionName = keyof typeof SECTIONS;

export const HEADLINES = Object.values(SECTIONS)
  .flat()
  .filter(({ name }) => ['total', 'true_positive', 'median_to_close', 'active'].includes(name));
