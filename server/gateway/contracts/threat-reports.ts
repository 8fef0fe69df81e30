import * as v from 'valibot';
import * as api from '../../../shared/api/threat-reports';
import { isDay } from '../../../shared/time/periods';
import { contract, type Contract } from './contract';
import { emailAddress } from './notifications';
import { oneOf, optionalText, timeZone, wholeNumber } from './schemas';

const month = v.pipe(
  v.string(),
  v.check((text) => isDay(`${text}-01`), 'It must be a month, such as 2026-03.'),
);
const recipient = v.object({ email_address: emailAddress });

export const threatReportContracts: Contract[] = [
  contract(api.searchRecipients, {
    body: v.object({
      query: optionalText(254),
      start: v.nullish(wholeNumber(0, api.MAX_RECIPIENTS)),
      rows: v.nullish(wholeNumber(0, api.MAX_RECIPIENTS)),
      sort: v.nullish(
        v.array(v.object({ field: v.literal('email_address'), order: oneOf(['ASC', 'DESC']) })),
      ),
    }),
  }),
  contract(api.addRecipient, {
    body: recipient,
    audit: ({ body }) => `Added ${body.email_address} to the monthly report’s recipients`,
  }),
  contract(api.updateRecipient, {
    body: recipient,
    audit: ({ body }) => `Changed a recipient of the monthly report to ${body.email_address}`,
  }),
  contract(api.deleteRecipient, { audit: () => 'Removed a recipient of the monthly report' }),
  contract(api.setReportConfiguration, {
    body: v.object({ includeCompanyNameInReports: v.boolean() }),
    audit: ({ body }) =>
      `Chose to ${body.includeCompanyNameInReports ? 'show' : 'hide'} the company’s name in monthly reports`,
  }),
  contract(api.setReportSchedule, {
    body: v.object({ enabled: v.boolean(), day: wholeNumber(1, api.LAST_DELIVERY_DAY), time_zone: timeZone }),
    audit: ({ body }) =>
      body.enabled
        ? `Scheduled monthly reports for day ${body.day} (${body.time_zone})`
        : 'Paused monthly reports',
  }),
  contract(api.uploadTemplate, {
    body: v.object({ file: v.file('It must be a file.') }),
    maxFileBytes: api.MAX_TEMPLATE_BYTES,
    audit: ({ body }) => `Uploaded the monthly report’s template "${body.file.name}"`,
  }),
  contract(api.removeTemplate, { audit: () => 'Removed the monthly report’s template' }),
  contract(api.previewReport, { body: v.object({ month }) }),
  contract(api.setCommentary, {
    body: v.object({
      month,
      text: optionalText(api.MAX_COMMENTARY_LENGTH),
      version: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    }),
    audit: ({ body }) => `Wrote the commentary for the report of ${body.month}`,
  }),
  contract(api.sendReport, {
    body: v.object({ month, again: v.optional(v.boolean()) }),
    audit: ({ body }) => `Sent the report of ${body.month} to its recipients`,
  }),
  contract(api.sendTestReport, {
    body: v.object({ month, email_address: emailAddress }),
    audit: ({ body }) => `Sent a test of the report of ${body.month} to ${body.email_address}`,
  }),
];
