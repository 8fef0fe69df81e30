import * as v from 'valibot';
import { reportLog, ruleLog } from '../../../shared/api/deliveries';
import * as rules from '../../../shared/api/notification-rules';
import * as api from '../../../shared/api/notifications';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { isEmailAddress } from '../../../shared/api/users';
import { contract, type Contract } from './contract';
import {
  id,
  instant,
  numberInText,
  oneOf,
  optionalText,
  queryText,
  text,
  version,
  wholeNumber,
} from './schemas';

const MAX_URL_LENGTH = 2000;
const MAX_LISTED = 1000;

export const emailAddress = v.pipe(
  v.string(),
  v.trim(),
  v.check(isEmailAddress, 'It is not an e-mail address.'),
  v.toLowerCase(),
);

function setOf<T>(item: v.GenericSchema<unknown, T>, most = MAX_LISTED): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item),
    v.transform((items) => [...new Set(items)]),
    v.maxLength(most, `It can hold at most ${most}.`),
  );
}

const webAddress = v.pipe(
  optionalText(MAX_URL_LENGTH),
  v.check(
    (address) => address === '' || (/^https?:\/\//i.test(address) && URL.canParse(address)),
    'It must be a web address that starts with https://.',
  ),
);

const type = oneOf(api.NOTICE_TYPES);

const where = v.object({
  org_keys: v.pipe(setOf(id), v.minLength(1, 'Choose at least one tenant.')),
  audience: v.optional(oneOf(api.AUDIENCES), 'EVERYONE'),
});

const ruleEntries = {
  name: text(rules.MAX_RULE_NAME_LENGTH),
  enabled: v.optional(v.boolean(), true),
  emails: v.nullish(setOf(emailAddress, rules.MAX_RULE_ADDRESSES), []),
  webhookUrl: webAddress,
  inApp: v.optional(v.boolean(), false),
  renewSecret: v.optional(v.boolean()),
  version,
};

const criteriaEntries = {
  minimumSeverity: v.nullish(wholeNumber(1, 10), 1),
  alertTypes: v.nullish(setOf(text(100)), []),
  watchlistIds: v.nullish(setOf(id), []),
  query: v.nullish(queryText, ''),
  orgKeys: v.nullish(setOf(id), []),
  allCustomers: v.optional(v.boolean(), false),
};

const alertRule = v.object({
  ...ruleEntries,
  ...criteriaEntries,
  threatSuppression: v.optional(
    v.picklist(['true', 'false'], 'It must be the string "true" or "false".'),
    'false',
  ),
});

const applianceRule = v.object({
  ...ruleEntries,
  component: oneOf(rules.COMPONENTS),
  conditions: setOf(oneOf(['DISCONNECTED', 'NO_HEARTBEAT', 'RECOVERED'])),
  applianceIds: v.nullish(setOf(id), []),
});

/** Where a rule sends is what an auditor asks. A webhook's path may be a secret. */
function described({ name, enabled, emails, webhookUrl, inApp }: rules.RuleTerms): string {
  const targets = [...emails, webhookUrl && new URL(webhookUrl).origin, inApp && 'the console'];
  return `"${name}"${enabled ? '' : ' (switched off)'}, which notifies ${targets.filter(Boolean).join(', ')}`;
}

export const notificationContracts: Contract[] = [
  contract(api.listNotices, {
    query: v.object({
      created_after: v.optional(instant),
      state: v.optional(oneOf(api.NOTICE_STATES)),
      type: v.optional(type),
      org: v.optional(id),
      start: v.optional(numberInText(MAX_SEARCH_DEPTH)),
      rows: v.optional(numberInText(api.MAX_NOTICE_ROWS)),
    }),
  }),
  contract(api.changeNotice, {
    body: v.object({ read: v.optional(v.boolean()), dismissed: v.optional(v.boolean()) }),
    audit: () => 'Marked a notification',
    isVerbose: true,
  }),
  contract(api.readAllNotices, {
    body: v.object({ until: v.optional(instant), type: v.optional(type), org: v.optional(id) }),
    audit: () => 'Marked their notifications as read',
    isVerbose: true,
  }),
  contract(api.changeNoticeSettings, {
    body: v.object({ muted: v.optional(setOf(type)), mailed: v.optional(setOf(type)) }),
    audit: () => 'Changed their notification settings',
  }),
  contract(api.countReach, { body: v.object({ where }) }),
  contract(api.announce, {
    body: v.object({
      fields: v.object({
        title: text(api.MAX_TITLE_LENGTH),
        body: optionalText(api.MAX_ANNOUNCEMENT_LENGTH),
        start: v.nullish(instant),
        end: v.nullish(instant),
      }),
      action: v.optional(v.object({ url: webAddress })),
      where,
    }),
    audit: ({ body }) => `Announced "${body.fields.title}"`,
  }),
  contract(api.withdrawAnnouncement, {
    audit: ({ params }) => `Withdrew the announcement ${params.announcementId}`,
  }),

  contract(rules.addAlertRule, {
    body: alertRule,
    audit: ({ body }) => `Added the alert notification rule ${described(body)}`,
  }),
  contract(rules.updateAlertRule, {
    body: alertRule,
    audit: ({ body }) => `Changed the alert notification rule ${described(body)}`,
  }),
  contract(rules.deleteAlertRule, {
    audit: ({ params }) => `Deleted the notification rule ${params.alertRuleId}`,
  }),
  contract(rules.previewAlertRule, { body: v.object(criteriaEntries) }),
  contract(rules.testRule, {
    body: v.object({}),
    audit: ({ params }) => `Tested the notification rule ${params.ruleId}`,
  }),
  contract(rules.getNotificationHistory, { body: v.object({ alert_id: id }) }),
  contract(rules.addApplianceRule, {
    body: applianceRule,
    audit: ({ body }) => `Added the appliance notification rule ${described(body)}`,
  }),
  contract(rules.updateApplianceRule, {
    body: applianceRule,
    audit: ({ body }) => `Changed the appliance notification rule ${described(body)}`,
  }),
  contract(rules.deleteApplianceRule, {
    audit: ({ params }) => `Deleted the notification rule ${params.notificationId}`,
  }),
  ...[ruleLog, reportLog].map(({ retry }) =>
    contract(retry, {
      body: v.object({}),
      audit: ({ params }) => `Retried the delivery ${params.deliveryId}`,
    }),
  ),
];
