/** Puts a notice in people's in-app centre. */
import { randomUUID } from 'node:crypto';
import type { NoticeType } from '../../../shared/api/notifications';
import type { Permission } from '../../../shared/api/permissions';
import { consoleAddress, type Destination } from '../../../shared/search/address';
import type { Core } from '../../core';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { sql } from '../../store/sql';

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

export function notify({ database }: Pick<Core, 'database'>, notice: NewNotice): Promise<void> {
  return database.write((transaction) => addNotices(transaction, notice));
}

/** The same, as part of a larger change. */
export async function addNotices(transaction: Transaction, notice: NewNotice): Promise<void> {
  const { org, link, source, time = Date.now() } = notice;
  const told = source
    ? await transaction.all<{ user_id: number }>(sql`SELECT user_id FROM notices WHERE source = ${source}`)
    : [];
  const userIds = new Set(notice.userIds);
  for (const { user_id } of told) userIds.delete(user_id);
  if (userIds.size === 0) return;
  const rows = [...userIds].map((user_id) => ({
    id: randomUUID(),
    user_id,
    source,
    org_key: org,
    permission: notice.permission,
    type: notice.type ?? 'ASSIGNMENT',
    title: notice.title.toWellFormed(),
    body: notice.body?.toWellFormed() ?? '',
    link: typeof link === 'object' ? consoleAddress(link, org ?? '') : link,
    create_time: time,
    update_time: time,
    start_time: notice.start ?? time,
    end_time: notice.end,
    is_dismissed: false,
  }));
  await appendRows(transaction, 'notices', rows);
}
