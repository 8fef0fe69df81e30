import * as v from 'valibot';
import * as api from '../../../shared/api/compliance';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { ApiError } from '../../errors';
import { isDisabledRefusal } from '../../services/compliance-results';
import type { Exchange } from '../exchange';
import { parsed } from '../json-bytes';
import { contract, type Contract } from './contract';
import { id, numberInText, oneOf, queryText, searchEntries, text, timeZone, wholeNumber } from './schemas';

const { start, rows, sort } = searchEntries;
const query = v.nullish(queryText);

function someOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item, 'It must be a list.'),
    v.minLength(1, 'Name at least one.'),
    v.maxLength(api.MAX_CHANGED_AT_ONCE, `Send at most ${api.MAX_CHANGED_AT_ONCE} at once.`),
  );
}

/** Gives a refusal for a disabled set the same words on every kind of tenant. */
async function explainingDisabled(_: unknown, send: () => Promise<unknown>): Promise<unknown> {
  try {
    return await send();
  } catch (error) {
    if (!isDisabledRefusal(error)) throw error;
    throw new ApiError(409, 'BENCHMARK_SET_DISABLED', 'This benchmark set is disabled. Enable it first.');
  }
}

function checkingOutcome(exchange: unknown, send: () => Promise<unknown>): Promise<unknown> {
  return explainingDisabled(exchange, async () => {
    const answer: api.ActionAnswer = parsed(await send()) ?? {};
    const { status_code = 'SUCCESS', message = '' } = answer;
    if (status_code === 'SUCCESS') return answer;
    throw new ApiError(409, String(status_code), `The vendor did not do it. ${message}`.trim());
  });
}

const OTHER_SPELLING = {
  DISABLE: 'EXCLUDE',
  ENABLE: 'INCLUDE',
  EXCLUDE: 'DISABLE',
  INCLUDE: 'ENABLE',
} as const;

/** Nothing published shows which spelling the vendor takes, so one that it finds invalid is followed by the other. */
async function inEitherSpelling(
  { tenant, params, body }: Exchange<NonNullable<typeof api.actOnAssessedDevices.shape>>,
  send: () => Promise<unknown>,
): Promise<unknown> {
  try {
    return await send();
  } catch (error) {
    const isInvalid = error instanceof ApiError && error.status === 400 && !isDisabledRefusal(error);
    if (tenant.kind !== 'linked' || body.action === 'REASSESS' || !isInvalid) throw error;
    return tenant.call(api.actOnAssessedDevices, {
      params,
      body: { ...body, action: OTHER_SPELLING[body.action] },
    });
  }
}

const searching = { body: v.object({ query, start, rows, sort }), around: explainingDisabled };
const versions = v.object({ old_version: text(50), new_version: text(50) });
const inZone = v.object({ time_zone: v.optional(timeZone) });

const recurrence = v.pipe(
  text(500),
  v.regex(
    /^(RRULE:)?(\w+=[\w,+-]+;)*FREQ=(HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY)(;\w+=[\w,+-]+)*;?$/,
    'It must be a recurrence rule with a frequency, such as FREQ=WEEKLY;BYDAY=TU;BYHOUR=11;BYMINUTE=30.',
  ),
);

const VERBS = {
  ENABLE: 'Enabled',
  DISABLE: 'Disabled',
  REASSESS: 'Reassessed',
};
const DEVICE_VERBS = {
  ...VERBS,
  EXCLUDE: 'Excluded',
  DISABLE: 'Excluded',
  INCLUDE: 'Included',
  ENABLE: 'Included',
};

// A set's figures cover all of its devices, so no call can be confined to some.
export const complianceContracts: Contract[] = [
  contract(api.searchBenchmarkSets, searching),
  contract(api.searchBenchmarkRules, searching),
  contract(api.searchDeviceResults, searching),
  contract(api.searchRuleResults, searching),
  contract(api.searchRulesOnDevice, searching),
  contract(api.searchDevicesOnRule, searching),
  contract(api.cloneBenchmarkSet, {
    body: v.object({ benchmark_name: text(api.MAX_SET_NAME) }),
    audit: ({ params, body }) => `Cloned the benchmark set ${params.setId} as “${body.benchmark_name}”`,
  }),
  contract(api.actOnBenchmarkSet, {
    body: v.object({ action: oneOf(api.SET_ACTIONS) }),
    around: checkingOutcome,
    audit: ({ params, body }) => `${VERBS[body.action]} the benchmark set ${params.setId}`,
  }),
  contract(api.switchBenchmarkRules, {
    body: someOf(v.object({ rule_id: id, enabled: v.boolean('It must be true or false.') })),
    around: explainingDisabled,
    audit: ({ params, body }) =>
      `In the benchmark set ${params.setId}, turned ${body.map(({ rule_id, enabled }) => `${enabled ? 'on' : 'off'} ${rule_id}`).join(', ')}`,
  }),
  contract(api.actOnAssessedDevices, {
    body: v.object({
      action: oneOf([...api.DEVICE_ACTIONS, 'ENABLE', 'DISABLE']),
      device_ids: someOf(
        v.union([wholeNumber(0, Number.MAX_SAFE_INTEGER), numberInText(Number.MAX_SAFE_INTEGER)]),
      ),
      reason: v.optional(text(api.MAX_EXCLUSION_REASON)),
    }),
    around: (exchange, send) => checkingOutcome(exchange, () => inEitherSpelling(exchange, send)),
    audit: ({ params, body: { action, device_ids, reason } }) =>
      `${DEVICE_VERBS[action]} the devices ${device_ids.join(', ')} in the benchmark set ${params.setId}${reason ? `: ${reason}` : ''}`,
  }),
  contract(api.diffBundle, { body: versions }),
  contract(api.acknowledgeBundle, {
    body: versions,
    audit: ({ params, body }) =>
      `Acknowledged version ${body.new_version} of the benchmark ${params.bundleId}`,
  }),
  contract(api.setScanSettings, {
    body: v.object({ scan_schedule: recurrence, scan_timezone: timeZone }),
    audit: ({ body }) => `Set the compliance schedule to ${body.scan_schedule} in ${body.scan_timezone}`,
  }),
  contract(api.exportDeviceResults, {
    body: v.object({ query, sort }),
    query: inZone,
    around: explainingDisabled,
    audit: ({ params }) => `Exported the results by device of the benchmark set ${params.setId}`,
  }),
  contract(api.exportRuleResults, {
    body: v.object({ rule_ids: v.optional(v.pipe(v.array(id), v.maxLength(MAX_SEARCH_DEPTH))) }),
    query: inZone,
    around: explainingDisabled,
    audit: ({ params }) => `Exported the results by rule of the benchmark set ${params.setId}`,
  }),
];
