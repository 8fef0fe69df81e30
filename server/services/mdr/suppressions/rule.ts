/** A suppression rule as it is stored, and who may see and change it. */
import { TO_SUPPRESS, type Duration, type NewRule, type Rule } from '../../../../shared/api/mdr-suppressions';
import { DAY, isoTime } from '../../../../shared/time/relative';
import { notFound } from '../../../errors';
import type { Seat } from '../../../store/mdr/queue';
import { allSeats, covers, mayIn, reachesFurther, seatsOf, type Asker } from '../desk';

const DAYS: Record<Duration, number | undefined> = {
  ONE_DAY: 1,
  SEVEN_DAYS: 7,
  THIRTY_DAYS: 30,
  SIX_MONTHS: 180,
  ONE_YEAR: 365,
  INDEFINITE: undefined,
};

export interface StoredRule extends Omit<NewRule, 'orgs' | 'ends_at'> {
  guid: string;
  /** A tenant that passes to another manager drops out. */
  targets: Seat[];
  isEnabled: boolean;
  version: number;
  expiresAt: number | undefined;
  createdBy: string;
  createTime: number;
  updatedBy: string;
  updateTime: number;
}

export function expiryOf(duration: Duration, from: number): number | undefined {
  const days = DAYS[duration];
  return days && from + days * DAY;
}

/** Worked out on each use, so a rule ends on time whether or not the server was running. */
export function statusOf({ isEnabled, expiresAt = Infinity }: StoredRule): Rule['status'] {
  return expiresAt <= Date.now() ? 'EXPIRED' : isEnabled ? 'ACTIVE' : 'INACTIVE';
}

/** The rules that reach any of the caller's tenants. They name no other. */
export function rulesOf(asker: Asker, stored = asker.core.mdr.rules.all()): Rule[] {
  const own = seatsOf(asker);
  const barred = allSeats(asker.core).filter((seat) => !mayIn(asker, seat, ...TO_SUPPRESS));
  return stored.flatMap((rule) => {
    const { guid, name, description, query, criteria, exclusions, duration, all_orgs, version, targets } =
      rule;
    const orgs = own.filter((seat) => covers(targets, seat)).map(({ org }) => org);
    if (orgs.length === 0) return [];
    return {
      ...{ guid, name, description, query, criteria, exclusions, duration, all_orgs, orgs, version },
      status: statusOf(rule),
      expires_at: rule.expiresAt === undefined ? null : isoTime(rule.expiresAt),
      created_by: rule.createdBy,
      create_time: isoTime(rule.createTime),
      updated_by: rule.updatedBy,
      update_time: isoTime(rule.updateTime),
      may_change: !barred.some((seat) => covers(targets, seat)),
    };
  });
}

export function shownRule(asker: Asker, id: string): Rule {
  const stored = asker.core.mdr.rules.get(id);
  const [rule] = rulesOf(asker, stored ? [stored] : []);
  if (!rule) throw notFound('The rule');
  return rule;
}

export function changeableRule(asker: Asker, id: string): StoredRule {
  const stored = asker.core.mdr.rules.get(id);
  if (!shownRule(asker, id).may_change || !stored) throw reachesFurther('The rule');
  return stored;
}
