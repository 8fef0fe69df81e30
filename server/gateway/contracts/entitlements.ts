import * as v from 'valibot';
import * as api from '../../../shared/api/entitlements';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { contract, needsNoConfining, type Contract } from './contract';
import { text, wholeNumber } from './schemas';

function isDay(day: string): boolean {
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === day;
}

/** A day, or a time in UTC of which the day counts. */
function dayAt(time: string): v.GenericSchema<unknown, string> {
  const message = 'It must be a date, such as 2026-03-02.';
  return v.pipe(
    v.string(message),
    v.regex(/^\d{4}-\d\d-\d\d(T[\d:.]+Z)?$/, message),
    v.transform((value) => value.slice(0, 10)),
    v.check(isDay, message),
    v.transform((day) => `${day}T${time}Z`),
  );
}

const oneOfNumbers = (values: readonly number[]): v.GenericSchema<unknown, number> =>
  v.picklist(values, `It must be one of ${values.join(', ')}.`);

const org_key = text(64);

const terms = {
  org_key,
  licenses: v.nullish(wholeNumber(1, api.MAX_LICENSES), null),
  begin_date: dayAt('00:00:00.000'),
  end_date: v.nullish(dayAt('23:59:59.999'), null),
  eval: v.optional(v.boolean(), false),
  custom_attr: v.optional(v.object({ retention_days: v.optional(oneOfNumbers(api.RETENTION_DAYS)) }), {}),
};

const order = v.variant('operation', [
  v.object({ operation: v.literal('register'), org_key, external_id: v.optional(text(64)) }),
  v.object({ operation: v.literal('entitle'), product_id: text(64), ...terms }),
  v.object({ operation: v.literal('reentitle'), entitlement_id: text(64), ...terms }),
  v.object({
    operation: v.literal('retention'),
    org_key,
    retention_days: v.nullable(oneOfNumbers(api.RETENTION_DAYS)),
  }),
  v.object({
    operation: v.literal('deprovision'),
    org_key,
    grace_days: oneOfNumbers(api.GRACE_DAYS),
    confirm_key: text(64),
  }),
  v.object({ operation: v.literal('cancel_deprovision'), org_key }),
]);

function wordsFor(body: api.Order): string {
  const { org_key: org } = body;
  switch (body.operation) {
    case 'register':
      return `Registered ${org} for entitlements`;
    case 'entitle':
      return `Entitled ${org} to ${body.product_id}, from ${body.begin_date} to ${body.end_date ?? 'no end'}`;
    case 'reentitle':
      return `Re-entitled ${org} (${body.entitlement_id}), from ${body.begin_date} to ${body.end_date ?? 'no end'}`;
    case 'retention':
      return `Set the retention of ${org} to ${body.retention_days ? `${body.retention_days} days` : 'no limit'}`;
    case 'deprovision':
      return `Asked for ${org} to be deprovisioned after ${body.grace_days} days`;
    case 'cancel_deprovision':
      return `Cancelled the deprovisioning of ${org}`;
  }
}

export const entitlementContracts: Contract[] = [
  contract(api.getCatalog, { confine: needsNoConfining }),
  contract(api.listFeatures, { confine: needsNoConfining }),
  contract(api.startExecution, { body: order, audit: ({ body }) => wordsFor(body) }),
  contract(api.deactivateEntitlement, {
    audit: ({ params }) => `Deactivated the entitlement ${params.entitlementId}`,
  }),
  contract(api.searchExecutions, {
    body: v.object({
      query: v.optional(v.pipe(v.string(), v.maxLength(200))),
      status: v.optional(v.picklist(api.EXECUTION_STATUSES)),
      start: v.optional(wholeNumber(0, MAX_SEARCH_DEPTH)),
      rows: v.optional(wholeNumber(0, api.MAX_EXECUTION_ROWS)),
    }),
  }),
];
