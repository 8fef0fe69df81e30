import { randomUUID } from 'node:crypto';
import type { DeliveryStatus } from '../../../shared/api/deliveries';
import * as api from '../../../shared/api/threat-reports';
import { monthAfter } from '../../../shared/time/periods';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { sql } from '../../store/sql';
import { familyOf } from '../mssp/portfolio';
import { enqueue, limitTests } from '../outbox/queue';
import { issueOf, lastMonthIn, mailOf, nextDelivery, sendIssue } from './delivery';
import { commentaryShelf, recipientShelf, recipientsOf, termsOf } from './store';

async function checkMonth(
  { core, tenant }: Exchange,
  month: string,
  { mustBeOver = false } = {},
): Promise<void> {
  const last = lastMonthIn((await termsOf(core, tenant)).schedule.time_zone);
  if (month > monthAfter(last)) throw invalid('That month has not begun.', 'month');
  if (mustBeOver && month > last) throw invalid('That month is not over yet.', 'month');
}

function checkCanMail({ core, tenant }: Exchange): void {
  if (!core.sendMail && tenant.kind !== 'demo')
    throw new ApiError(
      409,
      'NO_MAIL_SERVER',
      'No mail server is set up. The operator can set MERLON_SMTP_URL.',
    );
}

async function standingsOf(exchange: Exchange, month: string): Promise<api.ReportStanding[]> {
  const { core, tenant } = exchange;
  const recipients = (await recipientShelf(core)).all();
  const commentaries = await commentaryShelf(core);
  // Of several sendings to one address, the last is where it stands.
  const counts = await core.database.all<{ org_key: string; status: DeliveryStatus; total: number }>(
    sql`SELECT org_key, status, count(*) AS total FROM (
        SELECT org_key, arg_max(status, create_time) AS status FROM deliveries
        WHERE kind = 'REPORT' AND source_name = ${month} GROUP BY org_key, recipient
      ) GROUP BY ALL`,
  );
  return familyOf(exchange, 'merlon.reports:READ')
    .filter(({ key }) => key !== tenant.key)
    .map(({ key, name }) => ({
      org_key: key,
      name,
      recipients: recipients.filter(({ org }) => org === key).length,
      has_commentary: Boolean(commentaries.get(`${key} ${month}`)?.text),
      deliveries: Object.fromEntries(
        counts.filter(({ org_key }) => org_key === key).map(({ status, total }) => [status, total]),
      ),
    }));
}

export const issueHandlers: Handler[] = [
  answer(api.getMonthlyPlan, async (exchange) => {
    const { core, tenant } = exchange;
    const { schedule, template } = await termsOf(core, tenant);
    const month = lastMonthIn(schedule.time_zone);
    const next = await nextDelivery(core, tenant);
    return {
      ...{ month, schedule, template },
      is_managed: tenant.parentKey !== undefined,
      next_delivery_time: next && isoTime(next.due),
      can_mail: Boolean(core.sendMail),
      customers: await standingsOf(exchange, month),
    };
  }),

  answer(api.previewReport, async (exchange) => {
    await checkMonth(exchange, exchange.body.month);
    return issueOf(exchange.core, exchange.tenant, exchange.body.month);
  }),

  answer(api.setCommentary, async (exchange) => {
    const { core, caller, tenant, body } = exchange;
    await checkMonth(exchange, body.month);
    const commentaries = await commentaryShelf(core);
    const key = `${tenant.key} ${body.month}`;
    const { version = 0, updated_by = 'Someone' } = commentaries.get(key) ?? {};
    if (version !== body.version)
      throw new ApiError(
        409,
        'VERSION_CONFLICT',
        `${updated_by} has changed the commentary meanwhile. Copy your text, and reload.`,
      );
    await commentaries.put(key, { text: body.text, version: version + 1, updated_by: caller.name });
  }),

  answer(api.sendReport, async (exchange) => {
    const { core, tenant, body } = exchange;
    await checkMonth(exchange, body.month, { mustBeOver: true });
    if ((await recipientsOf(core, tenant.key)).length === 0)
      throw new ApiError(409, 'NO_RECIPIENTS', 'This tenant has no recipients.');
    checkCanMail(exchange);
    if (body.again) limitTests(exchange);
    const count = await sendIssue(core, tenant, await issueOf(core, tenant, body.month), {
      again: body.again,
    });
    if (count === undefined)
      throw new ApiError(409, 'ALREADY_SENT', 'This month’s report has been sent already.');
    return { count };
  }),

  answer(api.sendTestReport, async (exchange) => {
    const { core, tenant, body } = exchange;
    await checkMonth(exchange, body.month);
    checkCanMail(exchange);
    limitTests(exchange);
    const mail = mailOf(core, tenant, await issueOf(core, tenant, body.month));
    const batch = randomUUID();
    await core.database.write((transaction) =>
      enqueue(
        core,
        transaction,
        { batch, kind: 'REPORT_TEST', org: tenant.key, sourceId: batch, sourceName: body.month },
        [{ mail: { ...mail, to: body.email_address, subject: `[Test] ${mail.subject}` } }],
      ),
    );
  }),
];
