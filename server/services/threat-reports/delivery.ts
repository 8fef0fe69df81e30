/** Makes a month's report, and hands it to the outbox when it is due or asked for. */
import { STANDARD_NAME } from '../../../shared/api/branding';
import {
  REPORT_PERMISSIONS,
  type MonthlyIssue,
  type ReportSchedule,
} from '../../../shared/api/threat-reports';
import { COLORS } from '../../../shared/brand/palette';
import { consoleAddress } from '../../../shared/search/address';
import { monthAfter, readPeriod } from '../../../shared/time/periods';
import { DAY, isoTime } from '../../../shared/time/relative';
import { instantOf, wallClock } from '../../../shared/time/zone';
import type { Core } from '../../core';
import type { Reader } from '../../store/database';
import { sql } from '../../store/sql';
import type { Mail } from '../mail';
import { mailedLink } from '../notifications/notify';
import { enqueue, oneLine } from '../outbox/queue';
import { reportFor } from '../report/report-calls';
import type { Tenant } from '../tenants';
import { LOCALE, reportMail } from './report-mail';
import { commentaryShelf, recipientsOf, termsOf } from './store';
import { filled } from './template';

const DELIVERY_TIME = '08:00';
const MONTHS = new Intl.DateTimeFormat(LOCALE, { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const sourceOf = (org: string): string => `report ${org}`;

/** The last month that is over. */
export function lastMonthIn(zone: string, now = Date.now()): string {
  return readPeriod('last-month', wallClock(now, zone).slice(0, 10)).from.slice(0, 7);
}

export function dueTimeOf(month: string, { day, time_zone }: ReportSchedule): number {
  return instantOf(`${monthAfter(month)}-${String(day).padStart(2, '0')}T${DELIVERY_TIME}`, time_zone);
}

/** The log is the only record of it, so a month cannot count as sent without its mails being in the outbox. */
async function sendingsOf(
  reader: Reader,
  org: string,
  month: string,
): Promise<{ count: number; last: number | null }> {
  const [row] = await reader.all<{ count: number; last: number | null }>(
    sql`SELECT count(DISTINCT batch) AS count, max(create_time) AS last FROM deliveries
      WHERE source_id = ${sourceOf(org)} AND source_name = ${month}`,
  );
  return row ?? { count: 0, last: null };
}

export async function issueOf(core: Core, tenant: Tenant, month: string): Promise<MonthlyIssue> {
  const { schedule, template, showsCompanyName } = await termsOf(core, tenant);
  const reader = { core, tenant, rights: { permissions: REPORT_PERMISSIONS } };
  const report = await reportFor(reader, readPeriod(month, `${month}-01`), schedule.time_zone);
  const company = showsCompanyName ? tenant.name : undefined;
  const values = {
    company: company ?? 'your organisation',
    month: MONTHS.format(Date.parse(`${month}-01`)),
    provider: report.brand.name ?? core.tenants.get(tenant.parentKey ?? '')?.name ?? STANDARD_NAME,
  };
  const { last } = await sendingsOf(core.database, tenant.key, month);
  return {
    subject: oneLine(filled(template.subject, values)),
    letter: filled(template.text, values),
    commentary: (await commentaryShelf(core)).get(`${tenant.key} ${month}`) ?? { text: '', version: 0 },
    company,
    time_zone: schedule.time_zone,
    report,
    sent_time: last === null ? undefined : isoTime(last),
  };
}

export function mailOf(core: Core, tenant: Tenant, issue: MonthlyIssue): Omit<Mail, 'to'> {
  const { accent = COLORS.accent[0] } = core.brands.settingsOf(tenant);
  const address = consoleAddress(
    { page: 'report', state: { scope: issue.report.current.from.slice(0, 7) } },
    tenant.key,
  );
  return reportMail(issue, { accent, link: mailedLink(core, tenant.key, address) });
}

/** Each recipient gets a mail of their own. Gives how many, or nothing if it had been sent and is not to be again. */
export async function sendIssue(
  core: Core,
  tenant: Tenant,
  issue: MonthlyIssue,
  { again = false, time = Date.now() } = {},
): Promise<number | undefined> {
  const [org, month] = [tenant.key, issue.report.current.from.slice(0, 7)];
  const mail = mailOf(core, tenant, issue);
  return core.database.write(async (transaction) => {
    const { count } = await sendingsOf(transaction, org, month);
    if (count > 0 && !again) return undefined;
    const messages = (await recipientsOf(core, org)).map(({ email }) => ({ mail: { ...mail, to: email } }));
    const occasion = {
      batch: `${sourceOf(org)} ${month} ${count}`,
      sourceId: sourceOf(org),
      sourceName: month,
    };
    await enqueue(core, transaction, { ...occasion, kind: 'REPORT', org, time }, messages);
    return messages.length;
  });
}

/** The month that the schedule will send next. A first recipient who came after its day does not set it off. */
export async function nextDelivery(
  core: Core,
  tenant: Tenant,
): Promise<{ month: string; due: number } | undefined> {
  const { schedule } = await termsOf(core, tenant);
  const recipients = await recipientsOf(core, tenant.key);
  if (!schedule.enabled || recipients.length === 0) return undefined;
  const last = lastMonthIn(schedule.time_zone);
  const isOwed =
    recipients.some(({ createTime }) => createTime <= dueTimeOf(last, schedule)) &&
    (await sendingsOf(core.database, tenant.key, last)).count === 0;
  const month = isOwed ? last : monthAfter(last);
  return { month, due: dueTimeOf(month, schedule) };
}

export async function sendIfDue(core: Core, tenant: Tenant): Promise<void> {
  const next = await nextDelivery(core, tenant);
  if (!next || next.due > Date.now()) return;
  const issue = await issueOf(core, tenant, next.month);
  const isCatchingUp = issue.report.gaps.some(
    ({ kind }) => kind === 'BACKFILLING' || kind === 'AFTER_MIRROR',
  );
  // A mirror that is behind gets a day from when it was due, or from the start. Then the report goes, and names the gap.
  const waitedSince = Math.max(next.due, performance.timeOrigin);
  if (!isCatchingUp || Date.now() > waitedSince + DAY) await sendIssue(core, tenant, issue);
}
