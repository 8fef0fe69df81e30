/** Hits are counted by a process search, so each figure equals what its link opens. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { processSearch } from '../../shared/api/investigate';
import { getReport } from '../../shared/api/watchlists';
import { loadCounts } from '../../shared/client/search-jobs';
import { toReport } from '../../shared/search/watchlist-links';
import { ALL_TIME } from '../../shared/search/state';
import { DAY, isoTime } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { Clipped, Heading, Muted, Row, Spacer } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Section } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { barsOf, type Bar } from '../../shared/ui/search/bars';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { color } from '../../shared/ui/tokens';
import { hitsQuery, readHitTag } from '../../shared/watchlists/hits';
import { watchlistMessages } from './messages';

/** As long as the vendor keeps events. Imported ones may be of any age, so all of those count. */
const VENDOR_DAYS = 30;
const TOP_REPORTS = 5;
const HEIGHT = 40;

export function Hits({ watchlistIds, reportId }: { watchlistIds: string[]; reportId?: string }): ReactNode {
  const t = useMessages(watchlistMessages);
  const { client, tenant, can, now } = useTenant();
  const query = hitsQuery(watchlistIds, reportId);
  const isLinked = tenant.kind === 'linked';
  const isPossible = query !== '' && can(processSearch.startCounts);
  const request = useRequest(
    [query],
    !isPossible
      ? undefined
      : async (signal) => {
          const [from, until] = [isLinked ? now() - VENDOR_DAYS * DAY : 0, now()];
          const time_range = { start: isoTime(from), end: isoTime(until) };
          const ranges = [
            {
              field: 'device_timestamp',
              start: isoTime(from - (from % DAY)),
              end: time_range.end,
              bucket_size: '+1DAY',
            },
          ];
          const terms = { fields: ['watchlist_hit'], rows: 50 };
          const counts = await loadCounts(
            client,
            processSearch,
            { query, time_range, ranges, terms },
            signal,
          );
          const first = Math.min(counts.buckets[0]?.time ?? until, until - VENDOR_DAYS * DAY);
          const shown = isLinked ? from - (from % DAY) : first - (first % DAY);
          return {
            ...counts,
            bars: barsOf(
              { all: counts.buckets, severe: [] },
              shown,
              shown + Math.max(until - shown, 33 * DAY),
            ).filter(({ start }) => start <= until),
          };
        },
  );
  if (!isPossible) return null;
  const search = (text: string) => ({
    page: 'investigate',
    state: {
      scope: 'processes',
      query: text,
      time_range: isLinked ? { range: `-${VENDOR_DAYS}d` } : ALL_TIME,
    },
  });
  const found = request.data?.found ?? 0;
  return (
    <Section
      title={isLinked ? t.recentHits : t.hits}
      aside={found > 0 && <PageLink to={search(query)}>{t.hitCount(found)}</PageLink>}
    >
      <Loaded request={request} failureTitle={t.hitsFailed}>
        {({ bars, facets, isDone }) => {
          const byReport = new Map<string, number>();
          for (const { id, total } of reportId ? [] : (facets[0]?.values ?? [])) {
            const { watchlist_id, report_id } = readHitTag(id);
            if (watchlistIds.includes(watchlist_id))
              byReport.set(report_id, (byReport.get(report_id) ?? 0) + total);
          }
          return (
            <>
              {found > 0 ? (
                <Trend bars={bars} found={found} />
              ) : (
                isDone && <Muted>{isLinked ? t.noRecentHits : t.noHits}</Muted>
              )}
              {!isDone && <Muted>{t.partial}</Muted>}
              {byReport.size > 0 && <Heading style={{ marginTop: 8 }}>{t.topReports}</Heading>}
              {[...byReport].slice(0, TOP_REPORTS).map(([id, total]) => (
                <Row key={id}>
                  <ReportLink reportId={id} />
                  <Spacer />
                  <Figure>
                    <PageLink to={search(hitsQuery(watchlistIds, id))}>{t.hitCount(total)}</PageLink>
                  </Figure>
                </Row>
              ))}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

export function ReportLink({ reportId, title }: { reportId: string; title?: string }): ReactNode {
  const { data } = useCall(getReport, title ? undefined : { params: { reportId } });
  return (
    <PageLink to={toReport(reportId)}>
      <Clipped>{visible(title ?? data?.title ?? reportId)}</Clipped>
    </PageLink>
  );
}

function Trend({ bars, found }: { bars: Bar[]; found: number }): ReactNode {
  const t = useMessages(watchlistMessages);
  const { time } = useFormats();
  const tallest = Math.max(1, ...bars.map(({ total }) => total));
  const [start = '', end = ''] = [bars[0], bars.at(-1)].map((bar) => bar && time(bar.start, 'date'));
  return (
    <div role="img" aria-label={t.trendLabel({ hits: t.hitCount(found), start, end })}>
      <Bars>
        {bars.map(({ start: day, total }) => (
          <span
            key={day}
            title={t.barLabel({ day: time(day, 'date'), count: total })}
            style={{ height: total && Math.max(2, (total / tallest) * HEIGHT) }}
          />
        ))}
      </Bars>
      <Row style={{ fontSize: 12 }}>
        <Muted>{start}</Muted>
        <Spacer />
        <Muted>{end}</Muted>
      </Row>
    </div>
  );
}

const Figure = styled.span`
  flex: none;
`;

const Bars = styled.div`
  display: flex;
  align-items: end;
  gap: 2px;
  height: ${HEIGHT}px;
  box-shadow: 0 1px ${color.border};

  > span {
    flex: 1;
    background: ${color.chart};
  }
`;
