import * as v from 'valibot';
import type { Shape } from '../../../shared/api/call';
import * as api from '../../../shared/api/device-actions';
import * as inbox from '../../../shared/api/inbox';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { orderIn } from '../../../shared/devices/orders';
import { ApiError, invalid, notFound } from '../../errors';
import { recordingRequests, type Asking } from '../../services/device-requests';
import { parsed } from '../json-bytes';
import type { Exchange } from '../exchange';
import { confineFilter } from './confine';
import { contract, type Contract } from './contract';
import { checkNamesNoCode, confineDevices, versionsByKit } from './devices';
import { describeFilter, facetEntries, oneOf, queryText, searchEntries, text, wholeNumber } from './schemas';

const MAX_IDS_IN_TRAIL = 20;

const id = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const ids = v.pipe(
  v.array(id),
  v.minLength(1, 'Name a device.'),
  v.maxLength(api.MAX_DEVICES_AT_ONCE, `Name at most ${api.MAX_DEVICES_AT_ONCE} devices.`),
);
const reason = v.optional(text(api.MAX_REASON_LENGTH));
const toggle = oneOf(['ON', 'OFF']);

const NEEDED_OPTIONS: Partial<Record<api.ActionType, keyof NonNullable<api.DeviceActionBody['options']>>> = {
  QUARANTINE: 'toggle',
  BYPASS: 'toggle',
  BACKGROUND_SCAN: 'toggle',
  UPDATE_POLICY: 'policy_id',
  UPDATE_SENSOR_VERSION: 'sensor_version',
};

function checkAction({ body }: { body: api.DeviceActionBody }): void {
  if (Boolean(body.device_id) === Boolean(body.search))
    throw invalid('Give either device_id or search.', 'device_id');
  const needed = NEEDED_OPTIONS[body.action_type];
  if (needed && body.options?.[needed] === undefined)
    throw invalid(`${body.action_type} needs options.${needed}.`, `options.${needed}`);
  checkNamesNoCode({ body: body.search ?? {} });
}

function describe({ order: { action, ...options }, devices, reason }: Asking): string {
  const details = Object.values(options).filter((value) => value !== undefined);
  const named = Array.isArray(devices)
    ? `${devices.length === 1 ? 'device' : `${devices.length} devices:`} ${devices.slice(0, MAX_IDS_IN_TRAIL).join(', ')}`
    : `the devices that match ${describeFilter(devices)}`;
  const what = [action, ...details.map((value) => JSON.stringify(value))].join(' ');
  return `Requested ${what} for ${named}${reason ? `. Reason: ${reason}` : ''}`;
}

/** A refusal inside a 200 must be neither recorded nor shown as a request. */
export function accepted(answer: unknown): unknown {
  const outcome: { success?: unknown; message?: unknown; job_ids?: unknown } = parsed(answer) ?? {};
  const startedNothing = Array.isArray(outcome.job_ids) && outcome.job_ids.length === 0;
  if (outcome.success !== false && !startedNothing) return answer;
  const words = typeof outcome.message === 'string' ? outcome.message : 'It gave no reason.';
  throw new ApiError(409, 'UPSTREAM_REFUSED', `The vendor did not take the action. ${words}`);
}

/** What every action's contract has: its words in the trail, its record, and its devices kept within a token's. */
function tracked<S extends Shape & { body: { reason?: string } }>(
  askingOf: (exchange: Exchange<S>) => Omit<Asking, 'reason'>,
): Omit<Contract<S>, 'call'> {
  const asking = (exchange: Exchange<S>): Asking => ({ ...askingOf(exchange), reason: exchange.body.reason });
  return {
    audit: (exchange) => describe(asking(exchange)),
    around: (exchange, send) => recordingRequests(exchange, asking(exchange), () => send().then(accepted)),
    forVendor: ({ body }) => ({ ...body, reason: undefined }),
    confine(exchange, allowed) {
      const { devices } = askingOf(exchange);
      if (!Array.isArray(devices))
        return { ...exchange.body, search: confineDevices({ body: devices }, allowed) };
      const stranger = devices.find((device) => !allowed.includes(device));
      if (stranger !== undefined) throw notFound(`Device ${stranger}`);
      return exchange.body;
    },
  };
}

function fileAction(action: 'DELETE_FILE' | 'UPLOAD_FILE'): Omit<Contract<api.FileAction>, 'call'> {
  return {
    ...tracked(({ params, body }) => ({ order: { action, hash: params.hash }, devices: body.deviceIds })),
    body: v.object({ deviceIds: ids, reason }),
    check({ params }) {
      if (!/^[\da-f]{64}$/i.test(params.hash))
        throw invalid('It must be a SHA-256, of 64 hex digits.', 'hash');
    },
  };
}

const values = v.optional(v.pipe(v.array(text(100)), v.maxLength(100)));

const inboxSearch = {
  body: v.object({
    fromRow: v.optional(wholeNumber(1, MAX_SEARCH_DEPTH)),
    maxRows: v.optional(wholeNumber(0, MAX_SEARCH_DEPTH)),
    searchWindow: v.optional(oneOf(['TWO_WEEKS', 'ONE_MONTH', 'ALL'])),
    sortDefinition: v.optional(v.object({ fieldName: oneOf(['TIME']), sortOrder: oneOf(['ASC', 'DESC']) })),
    criteria: v.optional(
      v.object({
        QUERY_STRING_TYPE: v.optional(v.pipe(v.array(queryText), v.maxLength(1))),
        STATUS: values,
        ACTION: values,
      }),
    ),
    deviceId: v.optional(id),
  }),
};

export const deviceActionContracts: Contract[] = [
  contract(api.actOnDevices, {
    ...tracked(({ body }) => ({ order: orderIn(body), devices: body.device_id ?? body.search ?? [] })),
    body: v.object({
      action_type: oneOf(api.ACTION_TYPES),
      device_id: v.nullish(ids),
      // Strict, because a misspelt member would otherwise leave a search that matches every device.
      search: v.nullish(v.strictObject({ ...searchEntries, time_range: v.optional(v.null()) })),
      options: v.nullish(
        v.object({
          toggle: v.optional(toggle),
          policy_id: v.optional(id),
          sensor_version: v.optional(v.pipe(versionsByKit, v.minEntries(1))),
        }),
      ),
      reason,
    }),
    check: checkAction,
  }),
  contract(api.deleteFileOnDevices, fileAction('DELETE_FILE')),
  contract(api.uploadFileFromDevices, fileAction('UPLOAD_FILE')),
  contract(api.renewActivationCodes, {
    ...tracked(({ body }) => ({ order: { action: 'NEW_CODE' }, devices: body.deviceIds })),
    body: v.object({ deviceIds: ids, reason }),
  }),
  contract(api.killLiveResponse, {
    ...tracked(({ body }) => ({ order: { action: 'END_LIVE_RESPONSE' }, devices: body.device_ids })),
    body: v.object({ device_ids: ids, reason }),
  }),
  contract(api.remediateWithNsx, {
    ...tracked(({ body: { options, device_ids } }) => ({
      order: { action: options.toggle === 'ON' ? 'NSX_TAG' : 'NSX_UNTAG', tag: options.tag },
      devices: device_ids,
    })),
    body: v.object({
      action_type: oneOf(['NSX_REMEDIATION']),
      device_ids: ids,
      options: v.object({ toggle, tag: v.picklist(api.NSX_TAGS) }),
      reason,
    }),
  }),
  contract(api.searchDeviceRequests, { body: v.object(searchEntries), confine: confineFilter }),
  contract(api.facetDeviceRequests, { body: v.object(facetEntries), confine: confineFilter }),
  contract(inbox.searchSensorActions, inboxSearch),
  contract(inbox.countSensorActions, inboxSearch),
  contract(inbox.searchUploadedFiles, inboxSearch),
];
