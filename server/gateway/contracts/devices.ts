import * as v from 'valibot';
import type { Shape } from '../../../shared/api/call';
import * as resources from '../../../shared/api/compute-resources';
import * as api from '../../../shared/api/devices';
import type { Rights } from '../../../shared/api/rights';
import type { SearchFilter } from '../../../shared/api/search';
import { listPublishedKits, SENSOR_VERSION } from '../../../shared/api/sensor-kits';
import { ApiError, invalid, notFound } from '../../errors';
import { parsed } from '../json-bytes';
import type { Exchange } from '../exchange';
import { SECRET_COLUMN } from '../spreadsheet';
import { checkFleets } from '../entitlement';
import { confineField } from './confine';
import { contract, needsNoConfining, type Contract } from './contract';
import { facetEntries, filterEntries, oneOf, searchEntries, text } from './schemas';

export const MAX_CONFIG_LENGTH = 20_000;

const sensorVersion = v.pipe(
  v.string(),
  v.regex(SENSOR_VERSION, 'It must be a version, such as 4.0.1.1428.'),
);

export const versionsByKit = v.pipe(
  v.record(v.pipe(v.string(), v.maxLength(20)), sensorVersion),
  v.maxEntries(20),
);

export function maySeeCodes({ access, permissions, actions }: Rights): boolean {
  const mayUninstall = actions?.includes('uninstall') ?? true;
  return access === 'write' && mayUninstall && permissions.includes('merlon.device-codes:READ');
}

function withoutCodes(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([name]) => !SECRET_COLUMN.test(name)));
}

async function withholdCodes<S extends Shape>(
  { rights }: Exchange<S>,
  send: () => Promise<unknown>,
): Promise<unknown> {
  const answer = await send();
  return maySeeCodes(rights) ? answer : JSON.parse(JSON.stringify(parsed(answer) ?? {}, withoutCodes));
}

/** Searching, sorting or counting by a code would tell it, a character at a time. */
export function checkNamesNoCode({ body }: { body: unknown }): void {
  if (/(uninstall|activation)_?code/i.test(JSON.stringify(body).replaceAll('\\', '')))
    throw invalid('Devices cannot be searched by their codes.', 'query');
}

export function confineDevices<Body extends SearchFilter>({ body }: { body: Body }, ids: number[]): Body {
  return confineField(body, 'id', ids);
}

const searches = { check: checkNamesNoCode, confine: confineDevices };
const exportBody = v.object({ ...searchEntries, format: v.optional(oneOf(['CSV']), 'CSV') });

export const sensorTypes = v.pipe(
  v.array(
    v.object({ device_type: text(20), architecture: text(20), type: text(20), version: sensorVersion }),
  ),
  v.minLength(1, 'Name a kind of sensor.'),
  v.maxLength(20),
);

const installRequest = v.object({
  compute_resources: v.pipe(
    v.array(v.object({ resource_manager_id: text(100), compute_resource_id: text(100) })),
    v.minLength(1, 'Name a machine.'),
    v.maxLength(resources.MAX_INSTALLS_AT_ONCE, `Name at most ${resources.MAX_INSTALLS_AT_ONCE} machines.`),
  ),
  sensor_types: sensorTypes,
});

export const deviceContracts: Contract[] = [
  contract(api.searchDevices, { ...searches, body: v.object(searchEntries), around: withholdCodes }),
  contract(api.facetDevices, { ...searches, body: v.object(facetEntries) }),
  contract(api.exportDevices, { ...searches, body: exportBody, jobId: ({ id }) => id }),
  contract(api.getDevice, {
    around: withholdCodes,
    confine({ params }, deviceIds) {
      if (!deviceIds.map(String).includes(String(params.deviceId))) throw notFound('The device');
    },
  }),
  contract(listPublishedKits, { confine: needsNoConfining }),

  contract(resources.searchResources, { body: v.object(searchEntries), check: checkFleets }),
  contract(resources.facetResources, { body: v.object(facetEntries), check: checkFleets }),
  contract(resources.summarizeResources, {
    check: checkFleets,
    body: v.object({
      ...filterEntries,
      summary_fields: v.pipe(v.array(text(100)), v.minLength(1), v.maxLength(20)),
    }),
  }),
  contract(resources.exportResources, { body: exportBody, check: checkFleets, jobId: ({ jobId }) => jobId }),
  contract(resources.searchApplianceComponents, {
    body: v.object({
      criteria: v.object({
        type: v.pipe(v.array(text(50)), v.maxLength(10)),
        uuid: v.optional(v.pipe(v.array(text(100)), v.maxLength(1000))),
      }),
      rows: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1000))),
    }),
  }),
  contract(resources.getConfigTemplate, {
    query: v.object({ deployment_type: v.optional(oneOf(api.DEPLOYMENT_TYPES)) }),
    check({ rights }) {
      if (rights.access === 'read')
        throw new ApiError(
          403,
          'READ_ONLY_TOKEN',
          'The template holds the company code, and this token may only read.',
        );
    },
  }),
  contract(resources.installSensors, {
    body: v.object({
      action_type: oneOf(['INSTALL']),
      install_request: v.pipe(v.string(), v.parseJson(undefined, 'It must be JSON.'), installRequest),
      file: v.optional(v.pipe(v.string(), v.maxLength(MAX_CONFIG_LENGTH))),
    }),
    audit: ({ body }) =>
      `Asked for sensors to be installed on ${body.install_request.compute_resources.length} machines`,
  }),
];
