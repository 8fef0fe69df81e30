/** Gives a subscribed key each new alert, and gives it again until the key says that it has it. */
import { searchAlerts } from '../../../shared/api/alerts';
import { readAlertFeed } from '../../../shared/api/connectors';
import { isoTime, MINUTE } from '../../../shared/time/relative';
import { ApiError, invalid } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import type { FeedPlace } from '../api-keys';

const PAGE_SIZE = 200;

/** An alert can be searched for only a while after its time, so the feed stays behind the vendor's clock. */
const VENDOR_DELAY = MINUTE;

function readPlace(text: string): FeedPlace {
  const [, time, skip] = /^(\d{1,13})\.(\d{1,4})$/.exec(text) ?? [];
  if (!time || Number(time) > Date.now())
    throw invalid('It must be the `next` of an earlier answer.', 'after');
  return { time: Number(time), skip: Number(skip) };
}

export const alertFeedHandlers: Handler[] = [
  answer(readAlertFeed, async ({ core, caller, tenant, query }) => {
    const key =
      caller.kind === 'key' && caller.key.homeOrg === tenant.key
        ? core.apiKeys.get(caller.key.id)
        : undefined;
    if (!key?.subscription)
      throw new ApiError(409, 'NOT_SUBSCRIBED', 'This is not a key that is subscribed to alerts.');
    const { severity } = key.subscription;
    const place = query.after ? readPlace(query.after) : key.subscription.place;
    if (query.after) await core.apiKeys.update(key, { subscription: { severity, place } });

    const end = Math.max(Date.now() - (tenant.kind === 'linked' ? VENDOR_DELAY : 0), place.time);
    const { results } = await tenant.call(searchAlerts, {
      body: {
        criteria: { minimum_severity: severity },
        time_range: { start: isoTime(place.time), end: isoTime(end) },
        sort: [{ field: 'backend_timestamp', order: 'ASC' }],
        start: place.skip + 1,
        rows: PAGE_SIZE,
      },
    });
    const times = results.map((alert) => Date.parse(String(alert.backend_timestamp)));
    const time = times.at(-1) ?? place.time;
    const skip = times.filter((other) => other === time).length + (time === place.time ? place.skip : 0);
    return { results, next: `${time}.${skip}`, has_more: results.length === PAGE_SIZE };
  }),
];
