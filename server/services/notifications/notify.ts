/** Puts a notice in people's in-app centre, and mails it to those who have asked for that. */
import { randomUUID } from 'node:crypto';
import type { NoticeType } from '../../../shared/api/notifications';
import type { Permission } from '../../../shared/api/permissions';
import { consoleAddress, type Destination } from '../../../shared/search/address';
import type { Core } from '../../core';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { sql } from '../../store/sql';
import { holdingsOf } from '../access/holdings';
import { atBrandHost, brandedMail } from '../branding/letters';
import { enqueue, oneLine } from '../outbox/queue';

export interface NewNotice {
  userIds: number[];
  /** The tenant that it is about. It shows only while the person has access there. */
  org?: string;
  /** What they must hold in that tenant to see it. */
  permission?: Permission;
  /** `ASSIGNMENT` if it is left out. */
  type?: NoticeType;
  title: string;
  body?: string;
  /** A page of that tenant, or an address. */
  link?: Destination | string;
  /** With it, nobody is told twice, so the call is safe to repeat. */
  source?: string;
  time?: number;
  /** It shows only between these. */
  start?: number;
  end?: number;
}

export function notify(core: Core, notice: NewNotice): Promise<void> {
  return core.database.write((transaction) => tell(core, transaction, notice));
}

export function peopleWith(core: Core, org: string, permission: Permission): number[] {
  return core.users
    .all()
    .flatMap((user) => (holdingsOf(core, user)(org)?.includes(permission) ? [user.id] : []));
}

/** The same as `notify`, as part of a larger change. */
export async function tell(core: Core, transaction: Transaction, notice: NewNotice): Promise<void> {
  const { org, permission, type = 'ASSIGNMENT', title, body, source = randomUUID() } = notice;
  const told = await addNotices(transaction, { ...notice, type, source });
  if (!org) return;
  const address = addressOf(notice);
  const copies = told.flatMap((id) => {
    const user = core.users.get(id);
    const held = holdingsOf(core, user)(org);
    const isWanted = core.notifications.settings.get(String(id))?.mailed.includes(type);
    if (!user || !isWanted || !held || (permission && !held.includes(permission))) return [];
    const paragraphs = [title, ...(body ? [body] : []), ...(address ? [mailedLink(core, org, address)] : [])];
    return [{ mail: brandedMail(core, { to: user.email, org }, () => ({ subject: title, paragraphs })) }];
  });
  const occasion = {
    batch: `notice ${source}`,
    org,
    sourceId: source,
    sourceName: type,
    notBefore: notice.start,
  };
  await enqueue(core, transaction, { ...occasion, kind: 'NOTICE' }, copies);
}

/** An address for use outside the console. */
export function mailedLink(core: Core, org: string, address: string): URL {
  return address.startsWith('/')
    ? atBrandHost(core, org, core.settings.publicUrl + address)
    : new URL(address);
}

function addressOf({ link, org }: NewNotice): string | undefined {
  return typeof link === 'object' ? consoleAddress(link, org ?? '') : link;
}

/** Gives the people who had not been told yet. */
async function addNotices(transaction: Transaction, notice: NewNotice): Promise<number[]> {
  const { source } = notice;
  const told = await transaction.all<{ user_id: number }>(
    sql`SELECT user_id FROM notices WHERE source = ${source}`,
  );
  const userIds = new Set(notice.userIds);
  for (const { user_id } of told) userIds.delete(user_id);
  const time = notice.time ?? Date.now();
  const rows = [...userIds].map((user_id) => ({
    id: randomUUID(),
    user_id,
    source,
    org_key: notice.org,
    permission: notice.permission,
    type: notice.type,
    title: oneLine(notice.title),
    body: notice.body?.toWellFormed() ?? '',
    link: addressOf(notice),
    create_time: time,
    update_time: time,
    start_time: Math.max(notice.start ?? time, time),
    end_time: notice.end,
    is_dismissed: false,
  }));
  if (rows.length > 0) await appendRows(transaction, 'notices', rows);
  return [...userIds];
}
