import * as v from 'valibot';
import * as api from '../../../shared/api/vulnerabilities';
import { invalid, notFound } from '../../errors';
import { signed } from './alert-notes';
import { contract, needsNoConfining, type Contract } from './contract';
import { oneOf, queryText, searchEntries, text, wholeNumber } from './schemas';

const MAX_CONDITIONS = 20;
const MAX_VALUES = 1000;

const scalar = v.union([v.string(), v.number()]);
const condition = v.object(
  {
    operator: oneOf(api.OPERATORS),
    value: v.nullish(v.union([scalar, v.boolean(), v.pipe(v.array(scalar), v.maxLength(MAX_VALUES))])),
  },
  'It must be an operator with a value, such as {"operator": "EQUALS", "value": "CRITICAL"}.',
);

const filter = {
  query: v.nullish(queryText),
  criteria: v.nullish(v.pipe(v.record(v.string(), condition), v.maxEntries(MAX_CONDITIONS))),
};
const { start, rows, sort } = searchEntries;
const search = { ...filter, start, rows, sort };

const visible = { vulnerabilityVisibility: v.optional(oneOf(api.VISIBILITIES)) };
const flag = v.optional(v.picklist(['true', 'false'], 'It must be true or false.'));
const deploymentType = v.optional(text(100));
const listing = { query: v.object({ ...visible, dataForExport: flag }), body: v.object(search) };

/** Strict, because a misspelt criterion would otherwise dismiss the CVE in every product. */
const dismissalChange = v.strictObject({
  action_type: oneOf(['DISMISS', 'DISMISS_EDIT', 'UNDISMISS']),
  criteria: v.nullish(
    v.strictObject({ os_product_id: v.optional(condition), deployment_type: v.optional(condition) }),
  ),
  dismiss_reason: v.nullish(oneOf(api.DISMISS_REASONS)),
  notes: v.nullish(
    v.pipe(
      v.string(),
      v.trim(),
      v.maxLength(
        api.MAX_DISMISS_NOTES_LENGTH,
        `It can be at most ${api.MAX_DISMISS_NOTES_LENGTH} characters long.`,
      ),
    ),
  ),
  rule_ids: v.nullish(v.pipe(v.array(wholeNumber(0, Number.MAX_SAFE_INTEGER)), v.maxLength(MAX_VALUES))),
});

function checkDismissal({
  action_type,
  criteria,
  dismiss_reason,
  notes,
  rule_ids,
}: api.DismissalChange): void {
  if (action_type === 'DISMISS' && !criteria?.os_product_id)
    throw invalid('criteria: Name the product in os_product_id.', 'criteria');
  if (action_type !== 'DISMISS' && !rule_ids?.length)
    throw invalid('rule_ids: Name a dismissal.', 'rule_ids');
  if (action_type === 'UNDISMISS') return;
  if (!dismiss_reason) throw invalid('dismiss_reason: It is required.', 'dismiss_reason');
  if (dismiss_reason === 'OTHER' && !notes) throw invalid('notes: The reason OTHER needs them.', 'notes');
}

interface AboutDevice<Body> {
  params: { deviceId: number };
  body: Body;
}

const ofDevice = {
  check({ params }: AboutDevice<unknown>): void {
    if (!/^\d{1,15}$/.test(String(params.deviceId)))
      throw invalid('A device’s id is a whole number.', 'deviceId');
  },
  confine<Body>({ params, body }: AboutDevice<Body>, deviceIds: number[]): Body {
    if (!deviceIds.includes(Number(params.deviceId))) throw notFound('The device');
    return body;
  },
};

function exporting(what: string) {
  return {
    query: v.object({ ...visible, async: flag }),
    body: v.object(filter),
    audit: ({ body }: { body: api.AssessmentFilter }) => `Exported ${what} where ${JSON.stringify(body)}`,
  };
}

const VERBS = { DISMISS: 'Dismissed', DISMISS_EDIT: 'Changed the dismissal of', UNDISMISS: 'Restored' };

export const vulnerabilityContracts: Contract[] = [
  contract(api.summarizeVulnerabilities, {
    query: v.object({
      ...visible,
      deploymentType,
      severity: v.optional(oneOf(api.VULNERABILITY_SEVERITIES)),
    }),
  }),
  contract(api.searchVulnerabilities, listing),
  contract(api.searchVulnerableAssets, listing),
  contract(api.listVulnerableProducts, { query: v.object(visible), body: v.object(filter) }),
  contract(api.getCve, { confine: needsNoConfining }),
  contract(api.listAffectedDevices, {
    query: v.object(visible),
    body: v.object({ ...search, os_product_id: v.nullish(text(100)) }),
  }),
  contract(api.getDeviceAssessment, { ...ofDevice, query: v.object({ deploymentType }) }),
  contract(api.searchDeviceVulnerabilities, {
    ...ofDevice,
    ...listing,
    // The names of the other devices that have a vulnerability are beyond the token.
    confineAnswer: (answer) => ({
      ...answer,
      results: answer.results.map((row) => ({ ...row, device_count: 1, affected_assets: null })),
    }),
  }),
  contract(api.reassessDevice, {
    ...ofDevice,
    body: v.object({ action_type: oneOf(['REFRESH']) }),
    audit: ({ params }) => `Asked for device ${params.deviceId} to be assessed again`,
  }),
  contract(api.changeDismissal, {
    body: dismissalChange,
    check: ({ body }) => checkDismissal(body),
    audit: ({ params, body: { action_type, ...rest } }) =>
      `${VERBS[action_type]} ${params.cveId}: ${JSON.stringify(rest)}`,
    // The vendor sees only the shared key, so the notes say who it was.
    forVendor: ({ body, caller }) =>
      body.action_type === 'UNDISMISS' ? body : { ...body, notes: signed(body.notes ?? '', caller).trim() },
  }),
  contract(api.exportVulnerabilities, { ...exporting('vulnerabilities'), jobId: (answer) => answer.jobId }),
  contract(api.exportVulnerableAssets, {
    ...exporting('vulnerable assets'),
    jobId: (answer) => answer.jobId,
  }),
  contract(api.exportVulnerableProducts, exporting('vulnerable products')),
];
