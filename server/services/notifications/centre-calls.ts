import * as api from '../../../shared/api/notifications';
import { parseInstant } from '../../../shared/time/instant';
import { isoTime } from '../../../shared/time/relative';
import { notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { allOf, isOneOf, not, raw, sql, type Sql } from '../../store/sql';

const DEFAULT_ROWS = 50;
const UNREAD = raw('read_time IS NULL AND NOT is_dismissed');
const STATES: Record<api.NoticeState, Sql> = {
  CURRENT: raw('NOT is_dismissed'),
  UNREAD,
  DISMISSED: raw('is_dismissed'),
};

interface NoticeRow {
  id: string;
  org_key: string | null;
  type: api.NoticeType;
  title: string;
  body: string;
  link: string | null;
  update_time: number;
  start_time: number;
  end_time: number | null;
  read_time: number | null;
  is_dismissed: boolean;
}

function settingsOf({ core, person }: Exchange): api.NoticeSettings {
  return core.notifications.settings.get(String(person.user.id)) ?? { muted: [], mailed: [] };
}

/** Rights are those of this moment, so a notice goes with the access that it came by. */
async function shownTo(exchange: Exchange, now = Date.now()): Promise<Sql> {
  const { core, person } = exchange;
  const needs = await core.database.all<{ org_key: string; permission: string }>(
    sql`SELECT DISTINCT org_key, coalesce(permission, '') AS permission FROM notices
      WHERE user_id = ${person.user.id} AND org_key IS NOT NULL`,
  );
  const met = needs.filter(({ org_key, permission }) => {
    const held = core.tenants.get(org_key) && person.holdings(org_key);
    return held && (!permission || held.some((name) => name === permission));
  });
  const isMet = isOneOf(
    raw(`concat(org_key, ' ', permission)`),
    met.map(({ org_key, permission }) => `${org_key} ${permission}`),
  );
  return sql`user_id = ${person.user.id} AND (org_key IS NULL OR ${isMet})
    AND start_time <= ${now} AND (end_time IS NULL OR end_time > ${now})
    AND ${not(isOneOf(raw('type'), settingsOf(exchange).muted))}`;
}

function narrowed({ type, org }: { type?: string; org?: string }): Sql {
  return allOf([...(type ? [sql`type = ${type}`] : []), ...(org ? [sql`org_key = ${org}`] : [])]);
}

function wireNotice({ core }: Exchange, row: NoticeRow): api.AppNotice {
  const tenant = core.tenants.get(row.org_key ?? '');
  return {
    id: row.id,
    type: row.type,
    createdat: isoTime(row.start_time),
    updatedat: isoTime(row.update_time),
    readtime: row.read_time === null ? null : isoTime(row.read_time),
    fields: {
      title: row.title,
      body: row.body,
      org_key: tenant?.key,
      org_name: tenant?.name,
      start: isoTime(row.start_time),
      end: row.end_time === null ? null : isoTime(row.end_time),
    },
    action: { url: row.link, dismissed: row.is_dismissed },
  };
}

export const centreHandlers: Handler[] = [
  answer(api.listNotices, async (exchange) => {
    const { core, query } = exchange;
    const now = Date.now();
    const shown = await shownTo(exchange, now);
    const wanted = sql`${STATES[query.state ?? 'CURRENT']} AND ${narrowed(query)}
      AND start_time > ${parseInstant(query.created_after ?? '') ?? 0}`;
    const [counts] = await core.database.all<{ found: number; unread: number }>(
      sql`SELECT count(*) FILTER (${wanted}) AS found, count(*) FILTER (${UNREAD}) AS unread FROM notices WHERE ${shown}`,
    );
    const rows = counts?.found
      ? await core.database.all<NoticeRow>(
          sql`FROM notices WHERE ${shown} AND ${wanted} ORDER BY start_time DESC, rowid DESC
            LIMIT ${query.rows ?? DEFAULT_ROWS} OFFSET ${query.start ?? 0}`,
        )
      : [];
    return {
      results: rows.map((row) => wireNotice(exchange, row)),
      num_found: counts?.found ?? 0,
      num_unread: counts?.unread ?? 0,
      as_of: isoTime(now),
    };
  }),

  answer(api.getNoticeFilters, async (exchange) => {
    const { database, tenants } = exchange.core;
    const rows = await database.all<{ type: api.NoticeType | null; org_key: string | null; total: number }>(
      sql`SELECT type, org_key, count(*) FILTER (NOT is_dismissed) AS total FROM notices
        WHERE ${await shownTo(exchange)} GROUP BY GROUPING SETS (type, org_key) ORDER BY ALL`,
    );
    return {
      types: rows.flatMap(({ type, total }) => (type ? [{ id: type, total }] : [])),
      orgs: rows
        .flatMap(({ org_key: id, total }) => (id ? [{ id, name: tenants.get(id)?.name ?? id, total }] : []))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  }),

  answer(api.changeNotice, async (exchange) => {
    const { core, params, body } = exchange;
    const now = Date.now();
    const shown = await shownTo(exchange);
    const readTime =
      body.read === undefined ? raw('read_time') : body.read ? sql`coalesce(read_time, ${now})` : raw('NULL');
    const changed = await core.database.write((transaction) =>
      transaction.run(sql`UPDATE notices
        SET read_time = ${readTime}, is_dismissed = coalesce(${body.dismissed}::BOOLEAN, is_dismissed), update_time = ${now}
        WHERE id = ${params.notificationId} AND ${shown}`),
    );
    if (changed === 0) throw notFound('The notification');
  }),

  answer(api.readAllNotices, async (exchange) => {
    const { core, body } = exchange;
    const now = Date.now();
    const shown = await shownTo(exchange);
    await core.database.write((transaction) =>
      transaction.run(sql`UPDATE notices SET read_time = ${now}, update_time = ${now}
        WHERE ${shown} AND ${UNREAD} AND ${narrowed(body)} AND start_time <= ${parseInstant(body.until ?? '') ?? now}`),
    );
  }),

  answer(api.getNoticeSettings, (exchange) => ({
    ...settingsOf(exchange),
    can_mail: Boolean(exchange.core.sendMail),
  })),

  answer(api.changeNoticeSettings, (exchange) =>
    exchange.core.notifications.settings.put(String(exchange.person.user.id), {
      ...settingsOf(exchange),
      ...exchange.body,
    }),
  ),
];
