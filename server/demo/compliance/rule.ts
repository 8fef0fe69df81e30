/** One check of the demo's benchmarks. Their text is Merlon's own, and follows no published benchmark. */
export interface DemoRule {
  /** The setting that the sensor reads. It also identifies the rule. */
  setting: string;
  /** Its section, after that section's parent. */
  section: [parent: string, name: string];
  name: string;
  rationale: string;
  impact: string;
  fix: string;
  wanted: string;
  /** What a failing device has instead. */
  found: string;
  /** The share of devices that fail. */
  failing: number;
  isStrict?: boolean;
  /** Devices put it right by themselves, so it passes when they are assessed on request. */
  mendsItself?: boolean;
}

export function inSection(parent: string, name: string, rules: Omit<DemoRule, 'section'>[]): DemoRule[] {
  return rules.map((rule) => ({ ...rule, section: [parent, name] }));
}
