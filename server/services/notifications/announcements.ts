import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/notifications';
import { parseInstant } from '../../../shared/time/instant';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { invalid, noAccess, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { isOneOf, raw, sql } from '../../store/sql';
import { holdingsOf } from '../access/holdings';
import { familyOf } from '../mssp/portfolio';
import { cancelDeliveries } from '../outbox/queue';
import { tell } from './notify';
import type { StoredAnnouncement } from './store';

const PERMISSION = 'merlon.announcements:CREATE';

/** Each person once, under their home if that is among the tenants. */
function audienceOf(core: Core, { org_keys, audience }: api.Where): { id: number; org: string }[] {
  return core.users.all().flatMap((user) => {
    const holdings = holdingsOf(core, user);
    const places = org_keys.filter((org) => {
      if (audience === 'ADMINISTRATORS') return holdings(org)?.includes('merlon.users:UPDATE');
      return holdings(org) && (audience === 'EVERYONE' || user.homeOrg === org);
    });
    const org = places.find((place) => place === user.homeOrg) ?? places[0];
    return org ? [{ id: user.id, org }] : [];
  });
}

/** A tenant that has left its MSSP does not keep an announcement from being withdrawn. */
function beyondCaller(exchange: Exchange, { org_keys }: api.Where): string[] {
  const allowed = familyOf(exchange, PERMISSION).map(({ key }) => key);
  return org_keys.filter((org) => !allowed.includes(org));
}

function canManage(exchange: Exchange, { where }: StoredAnnouncement): boolean {
  const { core, tenant } = exchange;
  return beyondCaller(exchange, where).every((org) => core.tenants.get(org)?.parentKey !== tenant.key);
}

export async function publish(core: Core, announcement: StoredAnnouncement): Promise<number> {
  const { id, fields, action, where, time } = announcement;
  const people = audienceOf(core, where);
  await core.notifications.announcements.put(id, announcement);
  await core.database.write(async (transaction) => {
    for (const org of where.org_keys) {
      await tell(core, transaction, {
        userIds: people.filter((person) => person.org === org).map((person) => person.id),
        org,
        type: 'ANNOUNCEMENT',
        title: fields.title,
        body: fields.body,
        link: action?.url || undefined,
        source: id,
        time,
        start: parseInstant(fields.start ?? ''),
        end: parseInstant(fields.end ?? ''),
      });
    }
  });
  return people.length;
}

export const announcementHandlers: Handler[] = [
  answer(api.countReach, (exchange) => {
    if (beyondCaller(exchange, exchange.body.where).length > 0) throw noAccess();
    return { count: audienceOf(exchange.core, exchange.body.where).length };
  }),

  answer(api.announce, async (exchange) => {
    const { core, caller, tenant, body } = exchange;
    if (beyondCaller(exchange, body.where).length > 0) throw noAccess();
    const time = Date.now();
    const [start = time, end = Infinity] = [body.fields.start, body.fields.end].map((text) =>
      parseInstant(text ?? ''),
    );
    if (end <= Math.max(start, time))
      throw invalid('The end must be after the start, and in the future.', 'fields.end');
    const id = randomUUID();
    return { id, reached: await publish(core, { ...body, id, org: tenant.key, author: caller.name, time }) };
  }),

  answer(api.listAnnouncements, async (exchange) => {
    const { core, tenant } = exchange;
    const own = core.notifications.announcements.all().filter(({ org }) => org === tenant.key);
    const ids = own.map(({ id }) => id);
    const counts = await core.database.all<{ source: string; reached: number; read: number }>(
      sql`SELECT source, count(*) AS reached, count(read_time) AS read FROM notices
        WHERE ${isOneOf(raw('source'), ids)} GROUP BY source`,
    );
    const tenants = familyOf(exchange, PERMISSION).map(({ key, name }) => ({ org_key: key, name }));
    const results = own.map((announcement) => {
      const { id, fields, action, where, author, time } = announcement;
      const { reached = 0, read = 0 } = counts.find(({ source }) => source === id) ?? {};
      const org_keys = where.org_keys.filter((org) => tenants.some(({ org_key }) => org_key === org));
      return {
        ...{ id, fields, action, author, reached, read },
        where: { ...where, org_keys },
        createdat: isoTime(time),
        can_manage: canManage(exchange, announcement),
      };
    });
    return { results, tenants };
  }),

  answer(api.withdrawAnnouncement, async (exchange) => {
    const { core, tenant, params } = exchange;
    const announcement = core.notifications.announcements.get(params.announcementId);
    if (announcement?.org !== tenant.key) throw notFound('The announcement');
    if (!canManage(exchange, announcement)) throw noAccess();
    exchange.noteForAudit({ words: `Withdrew the announcement "${announcement.fields.title}"` });
    await cancelDeliveries(core, announcement.id);
    await core.database.write((transaction) =>
      transaction.run(sql`DELETE FROM notices WHERE source = ${announcement.id}`),
    );
    await core.notifications.announcements.remove(announcement.id);
  }),
];
