import * as v from 'valibot';
import * as api from '../../../shared/api/incidents';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { contract, type Contract } from './contract';
import { facetEntries, filterEntries, id, instant, oneOf, queryText, text, wholeNumber } from './schemas';

const MAX_PAGE_SIZE = 500;

const paging = {
  page: v.nullish(
    v.pipe(
      v.object({ index: wholeNumber(0, MAX_SEARCH_DEPTH), size: wholeNumber(1, MAX_PAGE_SIZE) }),
      v.check(
        ({ index, size }) => (index + 1) * size <= MAX_SEARCH_DEPTH,
        `A search reaches its first ${MAX_SEARCH_DEPTH} rows. Narrow it to see the rest.`,
      ),
    ),
  ),
  sort: v.nullish(v.object({ order_by: text(100), order: oneOf(['ASC', 'DESC']) })),
};

const longText = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(api.MAX_NOTE_LENGTH, `It can be at most ${api.MAX_NOTE_LENGTH} characters long.`),
);
const note = v.optional(longText);

function ids(most: number): v.GenericSchema<unknown, string[]> {
  return v.pipe(
    v.array(id),
    v.minLength(1, 'Name at least one.'),
    v.maxLength(most, `Name at most ${most}.`),
  );
}

function describeAction(body: api.IncidentAction, incident: string): string {
  if (body.action !== 'assign') return `Set incident ${incident} to ${body.action.replace('_', ' ')}`;
  return body.assignee
    ? `Assigned incident ${incident} to ${body.assignee}`
    : `Unassigned incident ${incident}`;
}

export const incidentContracts: Contract[] = [
  contract(api.searchIncidents, {
    body: v.object({ ...filterEntries, ...paging, fields: v.nullish(v.array(text(100))) }),
  }),
  contract(api.facetIncidents, { body: v.object(facetEntries) }),
  contract(api.getIncident, {
    query: v.object({ count_events: v.optional(v.picklist(['true', 'false'], 'It must be true or false.')) }),
  }),
  contract(api.searchIncidentEvents, {
    body: v.object({
      ...paging,
      query: v.nullish(queryText),
      time_range: v.nullish(v.strictObject({ start: v.nullish(instant), end: v.nullish(instant) })),
    }),
  }),
  contract(api.deleteIncident, { audit: ({ params }) => `Deleted incident ${params.incidentId}` }),
  contract(api.actOnIncident, {
    body: v.variant(
      'action',
      [
        v.object({ action: v.picklist(['open', 'in_progress']), note }),
        v.object({ action: v.literal('close'), resolution: v.nullish(oneOf(api.RESOLUTIONS)), note }),
        v.object({ action: v.literal('assign'), assignee: v.nullable(text(320)), note }),
      ],
      'It must be one of open, in_progress, close, assign.',
    ),
    audit: ({ params, body }) => describeAction(body, params.incidentId),
  }),
  contract(api.editIncident, {
    body: v.object({
      severity_id: v.optional(wholeNumber(1, 10)),
      message: v.optional(text(api.MAX_TITLE_LENGTH)),
      description: note,
    }),
    audit: ({ params, body: { severity_id } }) =>
      `Changed incident ${params.incidentId}${severity_id ? ` to severity ${severity_id}` : ''}`,
  }),
  contract(api.createIncident, {
    body: v.object({
      message: text(api.MAX_TITLE_LENGTH),
      description: note,
      alert_ids: v.pipe(v.optional(v.array(id), []), v.maxLength(api.MAX_INCIDENT_ALERTS)),
    }),
    audit: ({ body }) => `Created the incident “${body.message}”`,
  }),
  contract(api.attachAlerts, {
    body: v.object({ alert_ids: ids(api.MAX_INCIDENT_ALERTS) }),
    audit: ({ params, body }) =>
      `Attached alerts to incident ${params.incidentId}: ${body.alert_ids.join(', ')}`,
  }),
  contract(api.detachAlert, {
    audit: ({ params }) => `Removed alert ${params.alertId} from incident ${params.incidentId}`,
  }),
  contract(api.mergeIncidents, {
    body: v.object({ incident_ids: ids(api.MAX_MERGED) }),
    audit: ({ params, body }) => `Merged into incident ${params.incidentId}: ${body.incident_ids.join(', ')}`,
  }),
  contract(api.addIncidentNote, {
    body: v.object({ note: text(api.MAX_NOTE_LENGTH) }),
    audit: ({ params }) => `Added a note to incident ${params.incidentId}`,
  }),
  contract(api.graphIncident, {
    body: v.object({}),
    audit: ({ params }) => `Opened incident ${params.incidentId} as a graph`,
  }),
];
