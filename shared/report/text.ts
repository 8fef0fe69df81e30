/** The report's own words, the same on the page and in the monthly mail. */
const WORDS = {
  product: 'Merlon',
  heading: 'Security report',
  commentary: 'Commentary',
  openIt: 'Open the report in the console',
  demo: 'Demo data',
  measure: 'Measure',
  thisPeriod: 'This period',
  before: 'Before',
  change: 'Change',
  unknown: 'No data',
  partial: 'A figure marked * covers only part of its period, so it is not compared.',
  underMinute: 'Under 1 min',
  trend: 'Alerts over the period',
  severe: 'Critical and high',
  others: 'Medium and low',
  severity: 'Alerts by severity',
  total: 'All alerts',
  critical: 'Critical (9–10)',
  high: 'High (7–8)',
  medium: 'Medium (4–6)',
  low: 'Low (1–3)',
  determination: 'Alerts by determination',
  determinationNote: 'Alerts raised in the period, as they stand now.',
  true_positive: 'True positive',
  false_positive: 'False positive',
  undetermined: 'Not determined',
  still_open: 'Not yet closed',
  closing: 'Time to close',
  closingNote:
    'Alerts closed in the period, timed from when they were raised. Automatic closures are not timed.',
  closed: 'Closed by people',
  auto_closed: 'Closed automatically',
  median_to_close: 'Median time to close',
  severe_median_to_close: 'Median, critical and high',
  slowest_tenth_to_close: 'Nine in ten closed within',
  containment: 'Containment',
  containmentNote:
    'Only quarantines asked for through this console count, each timed from the device’s first alert in the 24 hours before.',
  blocked: 'Alerts stopped by policy',
  quarantines: 'Quarantines asked for',
  confirmed: 'Confirmed by the sensor',
  releases: 'Releases',
  median_to_quarantine: 'Median time to quarantine',
  coverage: 'Coverage',
  devices: 'Devices',
  active: 'Active sensors',
  inactive: 'Inactive sensors',
  out_of_date: 'Out of date',
  bypassed: 'In bypass',
  quarantined: 'In quarantine',
  vulnerabilities: 'Vulnerabilities',
  ALL: 'All vulnerabilities',
  CRITICAL: 'Critical',
  IMPORTANT: 'Important',
  MODERATE: 'Moderate',
  LOW: 'Low',
  gaps: 'Gaps in the data',
  noGaps: 'None. Both periods are covered in full.',
  NOT_MIRRORED: 'This tenant’s alerts have not been copied from the vendor, so there are no alert figures.',
  BACKFILLING:
    'This tenant’s alerts are still being copied from the vendor. Alert figures follow when that is done.',
  NO_ALERTS: 'This tenant holds no alerts.',
  NO_SENSORS:
    'This tenant holds imported data and has no sensors, so quarantines, coverage and vulnerabilities are not known.',
  NO_DEVICE_RIGHT: 'Your role may not read devices, so quarantines and coverage are left out.',
  NO_VULNERABILITY_RIGHT: 'Your role may not read vulnerabilities, so they are left out.',
};

const PHRASES = {
  against: '{period}, against {before}',
  made: 'Made on {time}. Days follow the time zone {zone}.',
  support: 'Support: {address}',
  wasBefore: '{value} before',
  minutes: '{count} min',
  hours: '{count} h',
  days: '{count} days',
  trendSummary: 'Alerts over the period. The highest bar is {count}, for {days}.',
  step: '{days}: {total} alerts, {severe} critical or high',
  takenOn: 'As of {day}, against {before}.',
  NOT_OVER: 'The period is not over. Figures run to {time}.',
  BEFORE_MIRROR: 'Alerts from before {time} were not copied from the vendor.',
  AFTER_MIRROR: 'Alerts were last copied from the vendor on {time}. Later alerts and closures are missing.',
  MISSED_ALERTS:
    'The vendor’s search did not give up {count} of this tenant’s alerts, which may belong to these periods.',
  BEFORE_FIRST_ALERT: 'No alert from before {time} is held.',
  AFTER_LAST_IMPORT: 'No alert from after {time} has been imported.',
  SENSOR_DAYS: 'No sensor figures were taken on {days}.',
  VULNERABILITY_DAYS: 'No vulnerability figures were taken on {days}.',
} as const;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type Phrases = typeof PHRASES;

export type ReportText = typeof WORDS & {
  [Key in keyof Phrases]: (values: Record<NamesIn<Phrases[Key]>, string | number>) => string;
};

/** `fill` makes a phrase into a function of its values, as the browser's catalogue or the server does it. */
export function reportText(
  fill: (phrase: string) => (values: Record<string, string | number>) => string,
): ReportText {
  const phrases = Object.entries(PHRASES).map(([key, phrase]) => [key, fill(phrase)]);
  return { ...WORDS, ...Object.fromEntries(phrases) } as ReportText;
}
