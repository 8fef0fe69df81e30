import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/compliance';
import { isoTime } from '../../../shared/time/relative';
import { readSchedule } from '../../../shared/time/schedule';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { wireRule } from './bundles';
import { assessedIn, bundleBetween, ruleWithId, wireSet } from './read-calls';
import {
  bundleWithId,
  lastRunOf,
  setWithId,
  startingState,
  statesOf,
  type ComplianceState,
  type StoredSet,
} from './state';

const MAX_SETS = 50;
const DONE = { status_code: 'SUCCESS' };

/** `edit` works on a copy, which is stored unless it throws. It awaits nothing, so no change overtakes another. */
async function change<T>(
  { core, tenant }: Pick<Exchange, 'core' | 'tenant'>,
  edit: (state: ComplianceState, now: number) => T,
): Promise<T> {
  const states = await statesOf(core);
  const now = Date.now();
  const state = structuredClone(states.get(tenant.key) ?? startingState(tenant.key, now));
  const outcome = edit(state, now);
  await states.put(tenant.key, state);
  return outcome;
}

function sign(set: StoredSet, { caller }: Pick<Exchange, 'caller'>, now: number): void {
  set.updated_by = caller.name;
  set.update_time = isoTime(now);
}

function checkEnabled({ enabled }: StoredSet): void {
  if (!enabled) throw new ApiError(409, 'BENCHMARK_SET_DISABLED', 'The benchmark set is disabled.');
}

export const demoComplianceChangeHandlers: Handler[] = [
  answer(api.cloneBenchmarkSet, (exchange) =>
    change(exchange, (state, now) => {
      const { bundleId, rulesOff } = setWithId(state, exchange.params.setId);
      const name = exchange.body.benchmark_name;
      if (state.sets.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
        const members = { field: 'benchmark_name' };
        throw new ApiError(409, 'DUPLICATE_NAME', 'Another benchmark set has this name.', { members });
      }
      if (state.sets.length >= MAX_SETS)
        throw new ApiError(
          409,
          'TOO_MANY_SETS',
          `A demo tenant can have at most ${MAX_SETS} benchmark sets.`,
        );
      const [by, time] = [exchange.caller.name, isoTime(now)];
      const clone: StoredSet = {
        ...{
          id: randomUUID(),
          name,
          bundleId,
          rulesOff,
          type: 'Custom',
          enabled: false,
          exclusions: {},
          reassessed: {},
        },
        ...{ created_by: by, updated_by: by, create_time: time, update_time: time },
      };
      state.sets.push(clone);
      return wireSet(clone, state);
    }),
  ),

  answer(api.actOnBenchmarkSet, (exchange) =>
    change(exchange, (state, now) => {
      const set = setWithId(state, exchange.params.setId);
      const { action } = exchange.body;
      if (action === 'REASSESS') {
        checkEnabled(set);
        set.assessedAt = now;
        set.wasReassessed = true;
      } else if (set.enabled !== (action === 'ENABLE')) {
        set.assessedAt = set.enabled ? lastRunOf(set, state, now) : now;
        set.enabled = !set.enabled;
        sign(set, exchange, now);
      }
      return DONE;
    }),
  ),

  answer(api.switchBenchmarkRules, (exchange) =>
    change(exchange, (state, now) => {
      const set = setWithId(state, exchange.params.setId);
      const off = new Set(set.rulesOff);
      const switched = exchange.body.map(({ rule_id, enabled }) => {
        off[enabled ? 'delete' : 'add'](rule_id);
        return wireRule(ruleWithId(bundleWithId(set.bundleId).rules, rule_id), enabled);
      });
      set.rulesOff = [...off];
      sign(set, exchange, now);
      return switched;
    }),
  ),

  answer(api.actOnAssessedDevices, async (exchange) => {
    const { params, body, caller } = exchange;
    const known = new Set((await assessedIn(exchange)).map(({ result }) => result.device_id));
    return change(exchange, (state, now) => {
      const set = setWithId(state, params.setId);
      checkEnabled(set);
      for (const id of body.device_ids) {
        if (!known.has(id)) throw notFound(`In this benchmark set, the device ${id}`);
        if (body.action === 'EXCLUDE' || body.action === 'DISABLE')
          set.exclusions[id] ??= {
            excluded_on: isoTime(now),
            excluded_by: caller.name,
            reason: body.reason ?? null,
          };
        else if (body.action !== 'REASSESS') delete set.exclusions[id];
        else if (id in set.exclusions)
          throw new ApiError(409, 'DEVICE_EXCLUDED', `The device ${id} is excluded. Include it first.`);
        else set.reassessed[id] = now;
      }
      return DONE;
    });
  }),

  answer(api.acknowledgeBundle, (exchange) =>
    change(exchange, (state) => {
      const { id } = bundleBetween(exchange.params.bundleId, exchange.body);
      state.acknowledged = [...new Set([...state.acknowledged, id])];
    }),
  ),

  answer(api.setScanSettings, (exchange) =>
    change(exchange, (state, now) => {
      if (!readSchedule(exchange.body.scan_schedule))
        throw invalid(
          'The demo scans once a day, on some weekdays, or on one day of the month, at a given hour.',
          'scan_schedule',
        );
      // Runs that have happened stay as they were.
      for (const set of state.sets) set.assessedAt = lastRunOf(set, state, now);
      state.scheduledSince = now;
      state.settings = exchange.body;
      return state.settings;
    }),
  ),
];
