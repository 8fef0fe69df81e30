import * as v from 'valibot';
import type { Shape } from '../../../shared/api/call';
import { DEPLOYMENT_TYPES } from '../../../shared/api/devices';
import * as diagnostics from '../../../shared/api/sensor-diagnostics';
import { filterKits } from '../../../shared/api/sensor-kits';
import * as setup from '../../../shared/api/sensor-setup';
import * as jobs from '../../../shared/api/sensor-updates';
import { isEmailAddress, MAX_EMAIL_LENGTH } from '../../../shared/api/users';
import { DAY, HOUR } from '../../../shared/time/relative';
import { ApiError, notFound } from '../../errors';
import type { Exchange } from '../exchange';
import { contract, needsNoConfining, type Contract } from './contract';
import { accepted } from './device-actions';
import { checkNamesNoCode, MAX_CONFIG_LENGTH, maySeeCodes, sensorTypes, versionsByKit } from './devices';
import { describeFilter, filterEntries, oneOf, searchEntries, text, wholeNumber } from './schemas';

const jobName = text(jobs.MAX_JOB_NAME_LENGTH);
const search = { body: v.object(searchEntries) };
const nothing = v.optional(v.object({}), {});

/** The vendor's older calls refuse inside a 200. */
const mayRefuse = { around: (_: unknown, send: () => Promise<unknown>) => send().then(accepted) };

const jobContracts = [
  contract(jobs.addUpdateJob, {
    body: v.object({
      job_type: oneOf(DEPLOYMENT_TYPES),
      name: jobName,
      options: v.object({ sensor_version: v.pipe(versionsByKit, v.minEntries(1, 'Choose a version.')) }),
      // Strict, because a misspelt member would otherwise leave a search that matches every device.
      search_definition: v.strictObject({ ...filterEntries, time_range: v.optional(v.null()) }),
    }),
    check: ({ body }) => checkNamesNoCode({ body: body.search_definition }),
    audit: ({ body }) =>
      `Started the sensor update job “${body.name}”, to ${JSON.stringify(body.options.sensor_version)}, for the devices that match ${describeFilter(body.search_definition)}`,
  }),
  contract(jobs.searchUpdateJobs, search),
  contract(jobs.renameUpdateJob, {
    body: v.object({ name: jobName }),
    audit: ({ params, body }) => `Renamed the sensor update job ${params.updateId} to “${body.name}”`,
  }),
  contract(jobs.deleteUpdateJob, {
    audit: ({ params }) => `Deleted the sensor update job ${params.updateId}`,
  }),
  contract(jobs.searchJobSensors, search),
  contract(jobs.exportJobSensors, {
    ...search,
    audit: ({ params }) => `Exported the sensors of the update job ${params.updateId}`,
  }),
];

function checkMaySeeCodes({ rights }: Pick<Exchange, 'rights'>): void {
  if (!maySeeCodes(rights))
    throw new ApiError(
      403,
      'CODES_WITHHELD',
      'Company codes are only for those who may see device codes and make changes.',
    );
}

const codeContracts = Object.entries(setup.COMPANY_CODES).flatMap(([kind, { get, renew }]) => [
  contract(get, { check: checkMaySeeCodes, audit: () => `Saw the company code to ${kind} sensors` }),
  contract(renew, { body: nothing, audit: () => `Made a new company code to ${kind} sensors` }),
]);

const email = v.pipe(text(MAX_EMAIL_LENGTH), v.check(isEmailAddress, 'It must be an email address.'));
const id = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const placement = { deviceGroupId: id, organizationId: v.optional(id) };

const invitationContracts = [
  contract(setup.inviteOwner, {
    ...mayRefuse,
    body: v.object({ ...placement, email }),
    audit: ({ body }) => `Invited ${body.email} to install a sensor`,
  }),
  contract(setup.inviteOwners, {
    ...mayRefuse,
    body: v.object({
      ...placement,
      contactList: v.pipe(
        v.array(v.object({ email })),
        v.minLength(1, 'Name someone.'),
        v.maxLength(
          setup.MAX_INVITATIONS_AT_ONCE,
          `Invite at most ${setup.MAX_INVITATIONS_AT_ONCE} at once.`,
        ),
      ),
    }),
    audit: ({ body }) => `Invited ${body.contactList.map((one) => one.email).join(', ')} to install a sensor`,
  }),
  contract(setup.withdrawInvitation, {
    ...mayRefuse,
    audit: ({ params }) => `Withdrew the invitation ${params.ownerId} to install a sensor`,
  }),
];

const cleanUpContracts = Object.entries(setup.CLEAN_UP_CALLS).flatMap(([name, { member, set, clear }]) => [
  contract(set, {
    body: v.object({ [member]: wholeNumber(HOUR, 365 * DAY) }),
    audit: ({ body }) => `Set ${name} to ${Number(body[member]) / HOUR} hours`,
  }),
  contract(clear, { audit: () => `Switched ${name} off` }),
]);

function confine<S extends Shape & { params: { deviceId: number } }>(
  { params, body }: Exchange<S>,
  allowed: number[],
): S['body'] {
  if (!allowed.includes(Number(params.deviceId))) throw notFound(`Device ${params.deviceId}`);
  return body;
}

const diagnosticContracts = [
  contract(diagnostics.getSensorLogs, { confine }),
  contract(diagnostics.requestSensorLogs, {
    ...mayRefuse,
    confine,
    body: nothing,
    audit: ({ params }) => `Asked for the sensor logs of device ${params.deviceId}`,
  }),
  contract(diagnostics.monitorPerformance, {
    ...mayRefuse,
    confine,
    body: v.object({ enabled: v.boolean() }),
    audit: ({ params, body }) =>
      `Switched performance monitoring ${body.enabled ? 'on' : 'off'} for device ${params.deviceId}`,
  }),
  contract(diagnostics.resetSensor, {
    ...mayRefuse,
    confine,
    body: nothing,
    audit: ({ params }) => `Reset the sensor of device ${params.deviceId}`,
  }),
];

export const sensorContracts: Contract[] = [
  ...jobContracts,
  ...codeContracts,
  ...invitationContracts,
  ...cleanUpContracts,
  ...diagnosticContracts,
  contract(filterKits, {
    body: v.object({ types: v.pipe(v.array(text(20)), v.maxLength(20)) }),
    confine: needsNoConfining,
  }),
  contract(setup.downloadScriptPackage, {
    body: v.object({
      sensor_url_request: v.pipe(
        v.string(),
        v.parseJson(undefined, 'It must be JSON.'),
        v.object({ sensor_types: sensorTypes }),
      ),
      configParams: v.pipe(v.string(), v.maxLength(MAX_CONFIG_LENGTH)),
    }),
    isBinary: true,
    audit: ({ body }) =>
      `Downloaded an install package for ${body.sensor_url_request.sensor_types.map(({ type, version }) => `${type} ${version}`).join(', ')}`,
  }),
  contract(setup.setAutoInstall, {
    body: v.object({ enabled: v.boolean() }),
    audit: ({ body }) =>
      `Switched the automatic install of sensors on workloads ${body.enabled ? 'on' : 'off'}`,
  }),
];
