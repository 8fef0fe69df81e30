/** A rule's criteria and exclusions as a list of choices. */
import type { Alert } from '../../shared/api/alert';
import type { NewRule, RuleMatch } from '../../shared/api/mdr-suppressions';
import { MAX_NAME_LENGTH } from '../../shared/api/mdr-suppressions';

export interface Condition {
  id: string;
  field: string;
  values: string[];
  isExcluded: boolean;
}

const OFFERED = [
  'reason',
  'process_name',
  'process_sha256',
  'process_cmdline',
  'parent_name',
  'process_username',
  'netconn_remote_ip',
  'netconn_remote_domain',
  'serial_number',
  'device_name',
  'device_policy',
] as const;

/** Narrow to begin with, since one program can be used for good and ill. */
const TICKED: string[] = ['reason', 'process_name', 'process_cmdline', 'serial_number'];

export const BLANK_RULE: NewRule = {
  name: '',
  description: '',
  query: '',
  criteria: {},
  exclusions: {},
  all_orgs: false,
  orgs: [],
  duration: 'THIRTY_DAYS',
};

export function conditionsOf({ criteria, exclusions }: Omit<RuleMatch, 'query'>): Condition[] {
  return [criteria, exclusions].flatMap((part) => {
    const isExcluded = part === exclusions;
    return Object.entries(part).map(([field, values]) => ({
      id: `${isExcluded} ${field}`,
      field,
      values,
      isExcluded,
    }));
  });
}

export function matchOf(conditions: Condition[]): Omit<RuleMatch, 'query'> {
  const part = (isExcluded: boolean): Record<string, string[]> =>
    Object.fromEntries(
      conditions.filter((one) => one.isExcluded === isExcluded).map((one) => [one.field, one.values]),
    );
  return { criteria: part(false), exclusions: part(true) };
}

/** A rule for alerts like this one, and the further conditions that it could have. */
export function ruleLike(alert: Alert, org: string): { initial: NewRule; offered: Condition[] } {
  const present = OFFERED.flatMap((field): [string, string[]][] =>
    alert[field] ? [[field, [alert[field]]]] : [],
  );
  const offered = conditionsOf({ criteria: Object.fromEntries(present), exclusions: {} });
  const name = alert.reason?.slice(0, MAX_NAME_LENGTH) ?? '';
  const match = matchOf(offered.filter(({ field }) => TICKED.includes(field)));
  return { offered, initial: { ...BLANK_RULE, ...match, name, orgs: [org] } };
}
