import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/threat-reports';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { Records } from '../../store/records';
import { cancelDeliveries } from '../outbox/queue';
import { sourceOf } from './delivery';
import { changeSettings, recipientShelf, recipientsOf, termsOf, type StoredRecipient } from './store';
import { readTemplate } from './template';

function wireRecipient({ id, email, updatedBy, updateTime }: StoredRecipient): api.Recipient {
  return { id, email_address: email, updated_by: updatedBy, update_time: isoTime(updateTime) };
}

function recipientIn(
  recipients: Records<StoredRecipient>,
  { tenant }: Exchange,
  id: string,
): StoredRecipient {
  const recipient = recipients.get(id);
  if (recipient?.org !== tenant.key) throw notFound('The recipient');
  return recipient;
}

async function dropWaitingMail({ core, tenant }: Exchange): Promise<void> {
  const emails = (await recipientsOf(core, tenant.key)).map(({ email }) => email);
  await cancelDeliveries(core, sourceOf(tenant.key), { emails });
}

async function save(exchange: Exchange, email: string, id?: string): Promise<api.Recipient> {
  const { core, caller, tenant } = exchange;
  const recipients = await recipientShelf(core);
  const before = id === undefined ? undefined : recipientIn(recipients, exchange, id);
  const others = recipients.all().filter((other) => other.org === tenant.key && other !== before);
  if (others.some((other) => other.email === email))
    throw new ApiError(409, 'DUPLICATE', 'This address is a recipient already.', {
      members: { field: 'email_address' },
    });
  if (others.length >= api.MAX_RECIPIENTS)
    throw new ApiError(
      409,
      'TOO_MANY_RECIPIENTS',
      `A tenant can have at most ${api.MAX_RECIPIENTS} recipients.`,
    );
  const now = Date.now();
  const start = before ?? { id: randomUUID(), org: tenant.key, createTime: now };
  const saved = await recipients.put(start.id, { ...start, email, updateTime: now, updatedBy: caller.name });
  if (before) await dropWaitingMail(exchange);
  return wireRecipient(saved);
}

export const reportSettingsHandlers: Handler[] = [
  answer(api.searchRecipients, async ({ core, tenant, body }) => {
    const direction = body.sort?.[0]?.order === 'DESC' ? -1 : 1;
    const found = (await recipientsOf(core, tenant.key))
      .filter(({ email }) => email.includes(body.query?.toLowerCase() ?? ''))
      .sort((a, b) => direction * a.email.localeCompare(b.email));
    const page = found.slice(body.start ?? 0).slice(0, body.rows ?? api.MAX_RECIPIENTS);
    return { results: page.map(wireRecipient), num_found: found.length };
  }),

  answer(api.addRecipient, (exchange) => save(exchange, exchange.body.email_address)),

  answer(api.updateRecipient, (exchange) =>
    save(exchange, exchange.body.email_address, exchange.params.recipientId),
  ),

  answer(api.deleteRecipient, async (exchange) => {
    const recipients = await recipientShelf(exchange.core);
    const { id, email } = recipientIn(recipients, exchange, exchange.params.recipientId);
    exchange.noteForAudit({ words: `Removed ${email} from the monthly report’s recipients` });
    await recipients.remove(id);
    await dropWaitingMail(exchange);
  }),

  answer(api.getReportConfiguration, async ({ core, tenant }) => ({
    includeCompanyNameInReports: (await termsOf(core, tenant)).showsCompanyName,
  })),

  answer(api.setReportConfiguration, async ({ core, tenant, body }) => {
    await changeSettings(core, tenant.key, { hidesCompanyName: !body.includeCompanyNameInReports });
    return body;
  }),

  answer(api.setReportSchedule, async ({ core, tenant, body }) => {
    if (tenant.parentKey)
      throw new ApiError(
        409,
        'ALREADY_MANAGED',
        `${tenant.name} is managed by an MSSP, which sets the schedule.`,
      );
    await changeSettings(core, tenant.key, { schedule: body });
  }),

  answer(api.uploadTemplate, async ({ core, tenant, body: { file } }) => {
    const template = readTemplate(Buffer.from(await file.arrayBuffer()));
    await changeSettings(core, tenant.key, { template: { ...template, file_name: file.name.slice(0, 200) } });
    return template;
  }),

  answer(api.removeTemplate, ({ core, tenant }) => changeSettings(core, tenant.key, { template: undefined })),
];
