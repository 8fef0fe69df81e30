import * as v from 'valibot';
import * as api from '../../../shared/api/live-query';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { ApiError } from '../../errors';
import { watchIfAsked } from '../../services/live-query/notices';
import { contract, type Contract } from './contract';
import { describeFilter, facetEntries, oneOf, searchEntries, text, timeZone, wholeNumber } from './schemas';

const list = <T>(item: v.GenericSchema<unknown, T>) =>
  v.nullish(v.pipe(v.array(item), v.maxLength(MAX_SEARCH_DEPTH)));

const ids = list(wholeNumber(0, Number.MAX_SAFE_INTEGER));
const systems = list(oneOf(api.SYSTEMS));

/** Strict, because a misspelt list would otherwise send the query to every device. Three lists have an older name. */
const targetFilter = v.pipe(
  v.strictObject({
    device_id: ids,
    device_ids: ids,
    policy_id: ids,
    policy_ids: ids,
    os: systems,
    device_types: systems,
    deployment_type: list(text(100)),
  }),
  v.transform((given) => ({
    device_id: given.device_id?.length ? given.device_id : given.device_ids,
    policy_id: given.policy_id?.length ? given.policy_id : given.policy_ids,
    os: given.os?.length ? given.os : given.device_types,
    deployment_type: given.deployment_type,
  })),
);

const question = {
  name: v.nullish(text(api.MAX_QUERY_NAME_LENGTH), 'Unnamed query'),
  sql: text(api.MAX_SQL_LENGTH),
  notify_on_finish: v.nullish(v.boolean()),
  device_filter: v.nullish(targetFilter),
  recommended_query_id: v.nullish(text(100)),
};

/** The vendor works `recurrence` out from the rule, so one that is sent back is dropped. */
const template = v.object({
  ...question,
  schedule: v.object({
    rrule: text(500),
    timezone: timeZone,
    status: v.nullish(oneOf(['ACTIVE', 'CANCELLED'])),
  }),
});

const search = { body: v.object(searchEntries) };
const facets = { body: v.object(facetEntries) };

function describe({ name, sql, device_filter }: api.Question): string {
  return `${JSON.stringify(name)} on ${JSON.stringify(device_filter ?? {})}: ${sql}`;
}

function describeSchedule({ schedule, ...body }: api.TemplateBody): string {
  return `(${schedule.rrule} in ${schedule.timezone}) ${describe(body)}`;
}

/** The vendor does not know the ids of Merlon's recommended queries. */
function forVendor<Body extends api.Question>({ body }: { body: Body }): Body {
  return { ...body, recommended_query_id: undefined };
}

/** The vendor says only by its status that no device can be asked. */
function namingNoDevices(error: unknown): never {
  const isConflict = error instanceof ApiError && error.status === 409;
  throw isConflict ? new ApiError(409, 'NO_ACTIVE_DEVICES', api.NO_ACTIVE_DEVICES) : error;
}

export const liveQueryContracts: Contract[] = [
  contract(api.startRun, {
    body: v.object(question),
    audit: ({ body }) => `Ran the live query ${describe(body)}`,
    around: (exchange, send) => watchIfAsked('run', exchange, send).catch(namingNoDevices),
    forVendor,
  }),
  contract(api.searchRuns, search),
  contract(api.getRun, {}),
  contract(api.stopRun, {
    body: v.object({ status: oneOf(['CANCELLED']) }),
    audit: ({ params }) => `Stopped the live query ${params.runId}`,
  }),
  contract(api.deleteRun, {
    audit: ({ params }) => `Deleted the live query ${params.runId} and its results`,
  }),
  contract(api.searchResults, search),
  contract(api.facetResults, facets),
  contract(api.searchSummaries, search),
  contract(api.facetSummaries, facets),
  contract(api.createTemplate, {
    body: template,
    audit: ({ body }) => `Scheduled the live query ${describeSchedule(body)}`,
    around: (exchange, send) => watchIfAsked('template', exchange, send).catch(namingNoDevices),
    forVendor,
  }),
  contract(api.searchTemplates, search),
  contract(api.facetTemplates, facets),
  contract(api.getTemplate, {}),
  contract(api.updateTemplate, {
    body: template,
    audit: ({ params, body }) =>
      `${body.schedule.status === 'CANCELLED' ? 'Stopped' : 'Changed'} the schedule ${params.templateId} ${describeSchedule(body)}`,
    around: (exchange, send) => watchIfAsked('template', exchange, send),
    forVendor,
  }),
  contract(api.deleteTemplate, { audit: ({ params }) => `Deleted the schedule ${params.templateId}` }),
  contract(api.listRecommendedQueries, {}),
  contract(api.exportResults, {
    ...search,
    query: v.object({ time_zone: v.optional(timeZone) }),
    audit: ({ params, body }) =>
      `Exported the results of the live query ${params.runId} where ${describeFilter(body)}`,
  }),
  contract(api.getNoticeAddress, {}),
];
