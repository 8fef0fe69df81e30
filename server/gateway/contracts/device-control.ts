import * as v from 'valibot';
import * as api from '../../../shared/api/device-control';
import { problemsWith, tidyApproval } from '../../../shared/usb/approvals';
import { planApprovals, type ApprovalPlan } from '../../../shared/usb/read-approvals';
import { causeOf, invalid } from '../../errors';
import { contract, type Contract } from './contract';
import { describeFilter, facetEntries, id, oneOf, searchEntries } from './schemas';

const MAX_BLOCKS_AT_ONCE = 500;
const MAX_NAMED_LINES = 5;

const anyText = v.nullish(v.string('It must be text.'));

const approval = v.pipe(
  v.object({
    vendor_id: anyText,
    product_id: anyText,
    serial_number: anyText,
    approval_name: anyText,
    notes: anyText,
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const { value: input } = dataset;
    for (const { member: key, message } of problemsWith(input))
      addIssue({ message, path: [{ type: 'object', origin: 'value', input, key, value: input[key] }] });
  }),
  v.transform((given) => tidyApproval(given)),
);

const allowed = v.nullish(v.boolean('It must be true or false.'), true);

const block = v.object({
  policy_id: v.pipe(id, v.regex(/^\d{1,15}$/, 'It must be a policy’s number.')),
  windows: v.optional(
    v.object({ approved_devices: v.object({ allow_write: allowed, allow_execute: allowed }) }),
  ),
});

function someOf<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item, 'The body must be a list.'),
    v.minLength(1, 'Name at least one.'),
    v.maxLength(most, `Send at most ${most} at once.`),
  );
}

/** A script gets no preview, so one bad line refuses the whole file. */
function approvalsInCsv(bytes: Uint8Array): api.NewApproval[] {
  let plan: ApprovalPlan;
  try {
    plan = planApprovals(bytes);
  } catch (error) {
    throw invalid(causeOf(error));
  }
  const named = plan.refused.slice(0, MAX_NAMED_LINES).map(({ line, reason }) => `Line ${line}: ${reason}`);
  if (named.length > 0)
    throw invalid(`Nothing was approved. Lines refused: ${plan.refused.length}. ${named.join(' ')}`);
  return plan.fresh.map(({ entry }) => entry);
}

function describeApproval({ vendor_id, product_id = 'any', serial_number = 'any' }: api.NewApproval): string {
  return `vendor ${vendor_id}, product ${product_id}, serial ${serial_number}`;
}

function describeBlock(given: api.NewBlock): string {
  const { allow_write, allow_execute } = api.readBlock({ ...given, id: 0 });
  const rights = ['read', allow_write && 'write', allow_execute && 'execute'].filter(Boolean);
  return `policy ${given.policy_id} (approved drives: ${rights.join(', ')})`;
}

const search = v.object(searchEntries);
const exported = v.object({ ...searchEntries, format: v.optional(oneOf(['CSV']), 'CSV') });

// A drive moves between devices, and approvals are the whole tenant's, so no call can be confined.
export const deviceControlContracts: Contract[] = [
  contract(api.searchDrives, { body: search }),
  contract(api.facetDrives, { body: v.object(facetEntries) }),
  contract(api.searchApprovals, { body: search }),
  contract(api.exportDrives, {
    body: exported,
    jobId: ({ job_id }) => job_id,
    audit: ({ body }) => `Exported USB drives where ${describeFilter(body)}`,
  }),
  contract(api.exportApprovals, {
    body: exported,
    jobId: ({ job_id }) => job_id,
    audit: ({ body }) => `Exported USB approvals where ${describeFilter(body)}`,
  }),
  contract(api.addApprovals, {
    body: someOf(approval, api.MAX_APPROVALS_AT_ONCE),
    fromCsv: approvalsInCsv,
    audit: ({ body }) => `Approved USB drives: ${body.map(describeApproval).join('; ')}`,
  }),
  contract(api.updateApproval, {
    body: approval,
    audit: ({ params, body }) => `Set the USB approval ${params.approvalId} to ${describeApproval(body)}`,
  }),
  contract(api.deleteApproval, { audit: ({ params }) => `Removed the USB approval ${params.approvalId}` }),
  contract(api.addBlocks, {
    body: someOf(block, MAX_BLOCKS_AT_ONCE),
    audit: ({ body }) => `Blocked unapproved USB drives in ${body.map(describeBlock).join('; ')}`,
  }),
  contract(api.updateBlock, {
    body: block,
    audit: ({ body }) => `Changed USB blocking in ${describeBlock(body)}`,
  }),
  contract(api.deleteBlock, { audit: ({ params }) => `Removed the USB block ${params.blockId}` }),
];
