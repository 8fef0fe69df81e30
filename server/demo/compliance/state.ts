/** All that the simulated compliance service stores. Results follow from it, and from each device's id. */
import type { DeviceResult, ScanSettings } from '../../../shared/api/compliance';
import { DAY, isoTime } from '../../../shared/time/relative';
import { readSchedule, runNear } from '../../../shared/time/schedule';
import type { Core } from '../../core';
import { notFound } from '../../errors';
import { DEMO_LEAD } from '../access';
import { uuidOf } from '../chance';
import { DEMO_TENANTS } from '../customers';
import { fleetOf } from '../fleet';
import { shelf } from '../../store/shelf';
import { BUNDLES, ruleIdOf, type Bundle } from './bundles';

export interface StoredSet {
  id: string;
  name: string;
  bundleId: string;
  type: 'Default' | 'Custom';
  enabled: boolean;
  rulesOff: string[];
  exclusions: Record<number, Pick<DeviceResult, 'excluded_on' | 'excluded_by' | 'reason'>>;
  /** When all of its devices were last assessed, apart from runs of the present schedule. Absent if they never were. */
  assessedAt?: number;
  wasReassessed?: boolean;
  /** By device, when it was last asked for. */
  reassessed: Record<number, number>;
  created_by: string;
  updated_by: string;
  create_time: string;
  update_time: string;
}

export interface ComplianceState {
  /** What the bundles' ages count from. */
  start: number;
  sets: StoredSet[];
  settings: ScanSettings;
  scheduledSince: number;
  acknowledged: string[];
}

/** By tenant. */
export const statesOf = shelf<ComplianceState>('demo-compliance');

export function bundleWithId(id: string): Bundle {
  const bundle = BUNDLES.find((other) => other.id === id);
  if (!bundle) throw notFound('The bundle');
  return bundle;
}

export function setWithId({ sets }: ComplianceState, id: string): StoredSet {
  const set = sets.find((other) => other.id === id);
  if (!set) throw notFound('The benchmark set');
  return set;
}

export function lastRunOf(
  set: StoredSet,
  { settings, scheduledSince }: ComplianceState,
  now: number,
): number | undefined {
  const schedule = set.enabled ? readSchedule(settings.scan_schedule) : undefined;
  const run = (schedule && runNear(schedule, settings.scan_timezone, now, 'last')) ?? 0;
  return run > Math.max(scheduledSince, set.assessedAt ?? 0) ? run : set.assessedAt;
}

export function startingState(org: string, now: number): ComplianceState {
  const since = now - 150 * DAY;
  const sets = BUNDLES.map(({ id, name, ageInDays }, index): StoredSet => ({
    ...{ id: uuidOf(`set ${org} ${id}`), name, bundleId: id, type: 'Default', enabled: true },
    ...{ rulesOff: [], exclusions: {}, reassessed: {}, assessedAt: since },
    ...{ created_by: 'System', updated_by: 'System' },
    create_time: isoTime(since + index),
    update_time: isoTime(now - ageInDays * DAY),
  }));
  const settings = { scan_schedule: 'FREQ=DAILY;BYHOUR=2;BYMINUTE=30;BYSECOND=0', scan_timezone: 'UTC' };
  return { start: now, sets, settings, scheduledSince: since, acknowledged: [] };
}

/** Each tenant has excluded a desktop, and has a relaxed copy of the desktops' set in the making. */
export async function addDemoBenchmarks(core: Core, now: number): Promise<void> {
  const states = await statesOf(core);
  for (const customer of DEMO_TENANTS) {
    const state = startingState(customer.key, now);
    const desktops = state.sets[1];
    const device = fleetOf(customer).findLast(({ osVersion }) => /^Windows 1/.test(osVersion));
    if (!desktops || !device) continue;
    const time = isoTime(now - 19 * DAY);
    state.sets.push({
      ...desktops,
      ...{
        id: uuidOf(`set ${customer.key} shared`),
        name: 'Shared desktops',
        type: 'Custom',
        enabled: false,
      },
      ...{ created_by: DEMO_LEAD, updated_by: DEMO_LEAD, create_time: time, update_time: time },
      assessedAt: undefined,
      rulesOff: bundleWithId(desktops.bundleId)
        .rules.filter(({ isStrict }) => isStrict)
        .map(ruleIdOf),
    });
    desktops.exclusions = {
      [device.id]: {
        excluded_on: time,
        excluded_by: DEMO_LEAD,
        reason: 'Runs a supplier’s image that we may not change',
      },
    };
    await states.put(customer.key, state);
  }
}
