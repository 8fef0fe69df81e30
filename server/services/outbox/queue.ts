/** Putting messages into the outbox, in the same transaction as whatever called for them. */
import { createHash } from 'node:crypto';
import type { DeliveryKind } from '../../../shared/api/deliveries';
import type { Core } from '../../core';
import type { Exchange } from '../../gateway/exchange';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { isOneOf, not, raw, sql } from '../../store/sql';
import type { Mail } from '../mail';

/** Announced by each transaction that leaves something to send. */
export const DELIVERIES_DUE = 'deliveries-due';

const MOST_TESTS = 20;

export type Message = { mail: Mail } | { origin: string; subject: string; event: object };

export interface Occasion {
  /** Names the occasion. The same batch never goes to the same recipient twice. */
  batch: string;
  kind: DeliveryKind;
  /** The tenant that it tells of. */
  org: string;
  /** The tenant whose rule it is, where that is another. */
  owner?: string;
  sourceId: string;
  sourceName: string;
  time?: number;
  notBefore?: number;
}

/** Subjects hold telemetry, and a line break there must never start a header. */
export function oneLine(text: string, most = 200): string {
  const line = text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  return (line.length > most ? `${line.slice(0, most - 1)}…` : line).toWellFormed();
}

function packed({ attachments, ...mail }: Mail): object {
  return {
    ...mail,
    subject: oneLine(mail.subject),
    attachments: attachments?.map((one) => ({ ...one, content: one.content.toString('base64') })),
  };
}

export function unpackedMail(payload: string): Mail {
  type Packed = Omit<Mail, 'attachments'> & {
    attachments?: { cid: string; contentType: string; content: string }[];
  };
  const { attachments, ...mail } = JSON.parse(payload) as Packed;
  return {
    ...mail,
    attachments: attachments?.map((one) => ({ ...one, content: Buffer.from(one.content, 'base64') })),
  };
}

export async function enqueue(
  { tenants }: Pick<Core, 'tenants'>,
  transaction: Transaction,
  occasion: Occasion,
  messages: Message[],
): Promise<void> {
  if (messages.length === 0) return;
  const { batch, org, owner = org, time = Date.now() } = occasion;
  const isDemo = [org, owner].some((key) => tenants.get(key)?.kind === 'demo');
  const earlier = await transaction.all<{ id: string }>(
    sql`SELECT id FROM deliveries WHERE batch = ${batch}`,
  );
  const rows = messages.map((message) => {
    const isMail = 'mail' in message;
    const recipient = isMail ? message.mail.to : message.origin;
    return {
      id: createHash('sha256').update(`${batch}\n${recipient}`).digest('hex').slice(0, 32),
      org_key: org,
      owner_key: owner,
      kind: occasion.kind,
      source_id: occasion.sourceId,
      source_name: occasion.sourceName.toWellFormed(),
      batch,
      channel: isMail ? 'EMAIL' : 'WEBHOOK',
      recipient,
      subject: oneLine(isMail ? message.mail.subject : message.subject),
      payload: isDemo ? null : JSON.stringify(isMail ? packed(message.mail) : message.event),
      status: isDemo ? 'WITHHELD' : 'PENDING',
      attempts: 0,
      create_time: time,
      update_time: time,
      due_time: occasion.notBefore ?? time,
    };
  });
  const fresh = rows.filter((row) => !earlier.some(({ id }) => id === row.id));
  await appendRows(transaction, 'deliveries', fresh);
  if (!isDemo) transaction.announce(DELIVERIES_DUE);
}

/** A test goes to any address at a click, so it must not be a way to flood one. */
export function limitTests({ core, tenant }: Exchange): void {
  core.throttle.attempt(`test message ${tenant.key}`, MOST_TESTS);
}

/** What has not gone out yet must not reach someone who has been taken off the list. */
export async function cancelDeliveries(
  { database }: Pick<Core, 'database'>,
  sourceId: string,
  { emails = [], hasWebhook = false }: { emails?: string[]; hasWebhook?: boolean } = {},
): Promise<void> {
  const isKept = sql`${isOneOf(raw('recipient'), emails)} OR (channel = 'WEBHOOK' AND ${hasWebhook})`;
  await database.write((transaction) =>
    transaction.run(sql`UPDATE deliveries SET status = 'CANCELLED', payload = NULL, update_time = ${Date.now()}
      WHERE source_id = ${sourceId} AND status IN ('PENDING', 'FAILED') AND ${not(isKept)}`),
  );
}
