/** Simulates the sensors' checks. What a device has set follows from its id, and is the same in every benchmark set. */
import type * as api from '../../../shared/api/compliance';
import { readDevice } from '../../../shared/api/devices';
import { hasSensor, isOffline, lastContactOf } from '../../../shared/devices/state';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { devicesOf, wireDevice, type StoredDevice } from '../../store/fleet/devices';
import { Chance } from '../chance';
import { ruleIdOf } from './bundles';
import type { DemoRule } from './rule';
import { bundleWithId, lastRunOf, type ComplianceState, type StoredSet } from './state';

/** A few neglected devices fail much, and most fail little. */
const NEGLECT = [0.3, 0.6, 1, 1.4, 2.6];

export interface Assessed {
  result: api.DeviceResult;
  failed: Set<DemoRule>;
}

export function rulesOn({ bundleId, rulesOff }: StoredSet): DemoRule[] {
  return bundleWithId(bundleId).rules.filter((rule) => !rulesOff.includes(ruleIdOf(rule)));
}

export async function assess(
  core: Core,
  org: string,
  state: ComplianceState,
  set: StoredSet,
): Promise<Assessed[]> {
  const now = Date.now();
  const lastRun = lastRunOf(set, state, now);
  if (lastRun === undefined) return [];
  const { systems, rules: allRules } = bundleWithId(set.bundleId);
  const rules = rulesOn(set);
  const rows = await core.database.all<StoredDevice>(
    devicesOf(core.database, org).ordered({ sort: [{ field: 'name', order: 'ASC' }] }),
  );
  const devices = rows
    .map((row) => readDevice(wireDevice(row)))
    .filter((device) => hasSensor(device) && systems.some((name) => device.os_version?.startsWith(name)));
  return devices.map((device) => {
    const chance = Chance.quick(`settings ${device.id}`);
    const neglect = chance.pick(NEGLECT, 1.3);
    const isAway = isOffline(device, now);
    const isMended = !isAway && (set.wasReassessed === true || device.id in set.reassessed);
    const wrong = allRules.filter(({ failing }) => chance.happens(failing * neglect));
    const failed = new Set(wrong.filter((rule) => rules.includes(rule) && !(isMended && rule.mendsItself)));
    const time = Math.min(
      Math.max(lastRun, set.reassessed[device.id] ?? 0),
      isAway ? lastContactOf(device) : now,
    );
    const exclusion = set.exclusions[device.id];
    const isScored = !exclusion && rules.length > 0;
    const result = {
      device_id: device.id,
      device_name: device.name,
      os_version: device.os_version,
      deployment_type: device.deployment_type,
      compliance_percentage: isScored
        ? Math.floor((100 * (rules.length - failed.size)) / rules.length)
        : null,
      last_assess_time: exclusion ? null : isoTime(time),
      ...(exclusion ?? { excluded_on: null, excluded_by: null, reason: null }),
    };
    return { result, failed };
  });
}
