/** What the form holds, and the request that it makes. */
import type { Criteria } from '../../../shared/api/search';
import { SYSTEMS, type Question, type Recurrence, type TargetFilter } from '../../../shared/api/live-query';
import { criteriaOf } from '../../../shared/live-query/targets';
import { readSchedule, writeSchedule, type Schedule } from '../../../shared/time/schedule';

export const TARGET_KINDS = ['all', 'policies', 'groups', 'devices'] as const;

export interface Target {
  kind: (typeof TARGET_KINDS)[number];
  policies: number[];
  groups: string[];
  devices: number[];
  os: string[];
  /** What a script's query is limited by besides. The form shows it, and can only remove it. */
  further?: TargetFilter;
}

export interface Draft {
  name: string;
  sql: string;
  target: Target;
  notifies: boolean;
  isScheduled: boolean;
  schedule: Schedule & { zone: string };
  /** A rule that the form's fields cannot show. */
  keptRule?: string;
  recommendedId?: string;
}

const USUAL_SCHEDULE: Schedule = { frequency: 'DAILY', weekdays: [], monthDay: 1, time: '09:00' };

function targetOf({ device_id, policy_id, os, deployment_type }: TargetFilter): Target {
  const [devices, policies] = [device_id ?? [], policy_id ?? []];
  const kind = devices.length > 0 ? 'devices' : policies.length > 0 ? 'policies' : 'all';
  const further = {
    ...(kind === 'devices' && policies.length > 0 && { policy_id }),
    ...(deployment_type?.length ? { deployment_type } : {}),
  };
  return {
    kind,
    policies,
    groups: [],
    devices,
    os: os?.length ? os.map((system) => system.toUpperCase()) : [...SYSTEMS],
    further: Object.keys(further).length > 0 ? further : undefined,
  };
}

export function draftOf(given: Partial<Question> & { schedule?: Recurrence | null }, zone: string): Draft {
  const known = readSchedule(given.schedule?.rrule ?? '');
  return {
    name: given.name ?? '',
    sql: given.sql ?? '',
    target: targetOf(given.device_filter ?? {}),
    notifies: given.notify_on_finish ?? false,
    isScheduled: Boolean(given.schedule),
    schedule: { ...(known ?? USUAL_SCHEDULE), zone: given.schedule?.timezone ?? zone },
    keptRule: known ? undefined : given.schedule?.rrule,
    recommendedId: given.recommended_query_id ?? undefined,
  };
}

/** An empty list would mean every device, so a target must be whole before it is used. */
export function lacksChoice(target: Target): boolean {
  return target.kind !== 'all' && target[target.kind].length === 0;
}

export function isWhole(target: Target): boolean {
  return !lacksChoice(target) && target.os.length > 0;
}

/** Without its groups, which the vendor's filter cannot name. */
export function filterOf({ kind, policies, devices, os, further }: Target): TargetFilter {
  return {
    ...further,
    ...(kind === 'policies' && { policy_id: policies }),
    ...(kind === 'devices' && { device_id: devices }),
    ...(os.length < SYSTEMS.length && { os }),
  };
}

export function inventoryCriteriaOf(target: Target): Criteria {
  return {
    ...criteriaOf(filterOf(target)),
    ...(target.kind === 'groups' && { asset_group_id: target.groups }),
  };
}

export function recurrenceOf({ schedule, keptRule }: Draft): Recurrence {
  return { rrule: keptRule ?? writeSchedule(schedule), timezone: schedule.zone };
}
