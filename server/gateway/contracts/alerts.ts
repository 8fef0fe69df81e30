import * as v from 'valibot';
import { CLOSURE_REASONS, DETERMINATIONS, WORKFLOW_STATUSES } from '../../../shared/api/alert';
import * as details from '../../../shared/api/alert-details';
import { MAX_NOTE_LENGTH } from '../../../shared/api/alert-notes';
import { alertGroupHistogram } from '../../../shared/api/alert-trends';
import * as api from '../../../shared/api/alerts';
import type { SearchFilter } from '../../../shared/api/search';
import { signed } from './alert-notes';
import { confineAlert, confineFilter } from './confine';
import { contract, needsNoConfining, type Contract } from './contract';
import {
  describeFilter,
  facetEntries,
  filterEntries,
  id,
  oneOf,
  queryText,
  searchEntries,
  text,
} from './schemas';

const MAX_SCRIPT_LENGTH = 200_000;
const MAX_THREATS_AT_ONCE = 1000;

const grouping = { group_by: v.nullish(v.object({ field: oneOf(['THREAT_ID']) }), api.BY_THREAT.group_by) };
const note = v.nullish(v.pipe(v.string(), v.trim(), v.maxLength(MAX_NOTE_LENGTH)));

export function isDeliberate({ query, criteria, time_range }: SearchFilter): boolean {
  const { range, start, end } = time_range ?? {};
  const values = [query?.trim(), range, start, end, ...Object.values(criteria ?? {})];
  return values.some(Boolean);
}

export function hasNoEmptyCriterion({ criteria }: SearchFilter): boolean {
  return Object.entries(criteria ?? {}).every(([field, wanted]) => {
    return Array.isArray(wanted) ? wanted.length > 0 : wanted !== null || !/^(queue_)?id$/.test(field);
  });
}

/** Strict, because a misspelt or empty filter would otherwise change every alert. */
const workflowBody = v.pipe(
  v.strictObject({
    ...searchEntries,
    status: v.nullish(oneOf(WORKFLOW_STATUSES)),
    closure_reason: v.nullish(oneOf(CLOSURE_REASONS)),
    determination: v.nullish(oneOf(DETERMINATIONS)),
    note,
  }),
  v.check((body) => Boolean(body.status ?? body.determination), 'Give a status or a determination.'),
  v.check((body) => hasNoEmptyCriterion(body), 'A criterion is empty, which would match every alert.'),
  v.check((body) => isDeliberate(body), 'Give criteria, a query or a time range: this changes every match.'),
);

const ofAlert = { query: v.object({ alert_id: id }), confine: confineAlert };

export const alertContracts: Contract[] = [
  contract(api.searchAlerts, { body: v.object(searchEntries), confine: confineFilter }),
  contract(api.searchAlertGroups, {
    body: v.object({ ...searchEntries, ...grouping }),
    confine: confineFilter,
  }),
  contract(api.facetAlerts, { body: v.object(facetEntries), confine: confineFilter }),
  contract(api.facetAlertGroups, {
    body: v.object({ ...facetEntries, ...grouping }),
    confine: confineFilter,
  }),
  contract(api.alertHistogram, {
    body: v.object({ ...filterEntries, bucket_size: text(20) }),
    confine: confineFilter,
  }),
  contract(alertGroupHistogram, {
    body: v.object({ ...filterEntries, ...grouping, bucket_size: text(20) }),
    confine: confineFilter,
  }),
  contract(api.getAlert, { confine: confineAlert }),
  contract(api.validateAlertSearch, { body: v.object(filterEntries), confine: confineFilter }),
  contract(api.suggestAlertTerms, { query: v.object({ query: v.optional(queryText, '') }) }),

  contract(api.updateWorkflow, {
    around: ({ core, tenant }, send) => send().finally(() => core.mirror.wakeSoon(tenant.key)),
    body: workflowBody,
    audit: ({ body }) => {
      const change = [body.status, body.closure_reason, body.determination].filter(Boolean).join(', ');
      return `Set alerts to ${change} where ${describeFilter(body)}`;
    },
    confine: confineFilter,
    jobId: (answer) => answer.request_id,
    forVendor: ({ body, possibleCaller }) => ({
      ...body,
      note: body.note ? signed(body.note, possibleCaller) : undefined,
    }),
  }),

  contract(api.setAutoClose, {
    body: v.object({
      threat_id: v.pipe(v.array(id), v.minLength(1, 'Name a threat.'), v.maxLength(MAX_THREATS_AT_ONCE)),
      state: oneOf(['DISMISSED', 'OPEN']),
      remediation_state: v.nullish(text(100)),
      comment: note,
    }),
    audit: ({ body }) =>
      `Turned auto-close ${body.state === 'OPEN' ? 'off' : 'on'} for ${body.threat_id.join(', ')}`,
    jobId: (answer) => answer.request_id,
    forVendor: ({ body, caller }) => ({ ...body, comment: signed(body.comment ?? '', caller).trim() }),
  }),

  contract(api.exportAlerts, {
    body: v.object({
      ...searchEntries,
      format: v.nullish(oneOf(['CSV'])),
      fields: v.nullish(v.pipe(v.array(text(100)), v.maxLength(200))),
    }),
    audit: ({ body }) => `Exported alerts where ${describeFilter(body)}`,
    confine: confineFilter,
    jobId: (answer) => answer.job_id,
  }),

  contract(details.getDetector, { confine: needsNoConfining }),
  contract(details.revealScript, {
    body: v.object({ input: text(MAX_SCRIPT_LENGTH) }),
    confine: needsNoConfining,
  }),
  contract(details.searchContainers, { body: v.object(searchEntries) }),
  contract(details.getNetworkDetails, ofAlert),
  contract(details.getNetworkReplay, ofAlert),
  contract(details.listIndicators, { confine: needsNoConfining }),
];
