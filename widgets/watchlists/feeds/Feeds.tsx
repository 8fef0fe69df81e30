import { useMemo, useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { catalogue } from '../../../shared/query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { Button, Pill } from '../../../shared/ui/controls';
import { CheckField } from '../../../shared/ui/Field';
import { useHasStayed } from '../../../shared/ui/hooks';
import { useReadable } from '../../../shared/ui/language';
import { Prose, Row } from '../../../shared/ui/layout';
import { Facts, Section } from '../../../shared/ui/Panel';
import { ListPage } from '../../../shared/ui/search/ListPage';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Severity } from '../../../shared/ui/Severity';
import { Loaded } from '../../../shared/ui/States';
import type { Column } from '../../../shared/ui/table/columns';
import { textCell, twoLines } from '../../../shared/ui/table/contents';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useEvaluate } from '../Evaluate';
import { editorMessages, feedMessages, listMessages, watchlistMessages } from '../messages';
import { useTabs } from '../view';
import { WebLink } from '../WebLink';

const FIELDS = catalogue({ text: 'name summary category source' });
const SAMPLED_REPORTS = 8;

type Row = api.Feed & { watchlistId?: string };

export function Feeds({ store }: { store: SearchStore }): ReactNode {
  const readable = useReadable();
  const t = useMessages(feedMessages);
  const words = useMessages(watchlistMessages);
  const { client } = useTenant();

  async function load(signal: AbortSignal): Promise<Row[]> {
    const [feeds, watchlists] = await Promise.all([
      client.call(api.listFeeds, { query: { include_public: 'true' } }, signal),
      client.call(api.listWatchlists, {}, signal),
    ]);
    return feeds.map((feed) => ({
      ...feed,
      watchlistId: watchlists.find((watchlist) => api.feedIdOf(watchlist) === feed.id)?.id,
    }));
  }

  const columns = useMemo(
    (): Column<Row>[] => [
      {
        id: 'name',
        label: words.name,
        width: 240,
        sortField: 'name',
        cell: ({ name, summary, watchlistId }, drawn) => (
          <>
            {twoLines(name, summary)}
            {watchlistId && !drawn.includes('state') && <Pill $tone="good">{t.subscribed}</Pill>}
          </>
        ),
      },
      {
        id: 'state',
        label: words.state,
        width: 120,
        cell: ({ watchlistId }) => watchlistId && <Pill $tone="good">{t.subscribed}</Pill>,
      },
      {
        id: 'category',
        label: t.category,
        width: 140,
        sortField: 'category',
        cell: ({ category }) => textCell(category),
      },
      {
        id: 'source',
        label: words.source,
        width: 140,
        showFrom: 760,
        cell: (feed) => textCell(feed.source_label ?? readable(feed.access ?? '')),
      },
    ],
    [t, words, readable],
  );

  return (
    <ListPage<Row>
      {...{ store, columns, load }}
      type="feed"
      words={{ ...t, title: words.title }}
      fields={FIELDS}
      tabs={useTabs()}
      textsOf={({ name, summary, category, source_label }) => ({
        name,
        summary,
        category,
        source: source_label,
      })}
      idOf={({ id }) => id}
      nameOf={({ name }) => name}
      panel={(feed) => <FeedPanel {...{ feed, store }} />}
    />
  );
}

function FeedPanel({ feed, store }: { feed: Row; store: SearchStore }): ReactNode {
  const readable = useReadable();
  const t = useMessages(feedMessages);
  const words = useMessages(watchlistMessages);
  const { id: feedId, watchlistId } = feed;
  const isSettled = useHasStayed();
  const reports = useCall(
    api.listFeedReports,
    isSettled ? { params: { feedId }, query: { start: 0, rows: SAMPLED_REPORTS } } : undefined,
  );
  return (
    <>
      {feed.summary && <Prose>{visible(feed.summary)}</Prose>}
      <Row $wrap $gap={6}>
        {watchlistId ? (
          <Button onClick={() => store.change({ scope: 'watchlists', query: '', open: watchlistId })}>
            {t.openWatchlist}
          </Button>
        ) : (
          <Opener call={api.createWatchlist} look="primary" dialog={<SubscribeDialog feed={feed} />}>
            {t.subscribe}
          </Opener>
        )}
        <Button
          onClick={() => store.drillDown({ scope: 'reports', query: '', criteria: { feed_id: [feedId] } })}
        >
          {words.seeReports}
        </Button>
      </Row>
      <Facts
        facts={[
          [t.category, feed.category && visible(feed.category)],
          [words.source, feed.source_label && visible(feed.source_label)],
          [t.access, feed.access && readable(feed.access.toUpperCase())],
          [t.provider, feed.provider_url && <WebLink address={feed.provider_url} />],
          [words.reports, typeof feed.reports_count === 'number' && words.reportCount(feed.reports_count)],
        ]}
      />
      <Section title={t.firstReports}>
        <Loaded request={reports}>
          {({ results }) =>
            results.slice(0, SAMPLED_REPORTS).map(({ id, severity, title }) => (
              <Row key={id}>
                <Severity value={severity} />
                {textCell(title)}
              </Row>
            ))
          }
        </Loaded>
      </Section>
    </>
  );
}

function SubscribeDialog({ feed }: { feed: api.Feed }): ReactNode {
  const t = useMessages(feedMessages);
  const [lists, editor, words] = [
    useMessages(listMessages),
    useMessages(editorMessages),
    useMessages(watchlistMessages),
  ];
  const { client, tenant, can } = useTenant();
  const [evaluate, changed] = [useEvaluate(), useChanged()];
  const [alerts_enabled, setAlerts] = useState(false);
  const [runsOnPast, setRunsOnPast] = useState(false);
  const [made, setMade] = useState<api.Watchlist>();
  // The list of feeds does not say how many reports each has.
  const count = useCall(api.getFeed, { params: { feedId: feed.id } }).data?.reports?.length;

  async function subscribe(): Promise<void> {
    const classifier = { key: 'feed_id', value: feed.id };
    const body = {
      name: feed.name,
      description: feed.summary,
      tags_enabled: true,
      alerts_enabled,
      classifier,
    };
    const watchlist = made ?? (await client.call(api.createWatchlist, { body }));
    setMade(watchlist);
    changed('create-watchlist', t.nowSubscribed({ name: feed.name }), { id: watchlist.id });
    if (runsOnPast) changed('evaluate-watchlist', await evaluate([watchlist]));
  }

  return (
    <ChangeDialog
      title={t.subscribeTitle({ name: feed.name })}
      submitLabel={t.subscribeNow}
      onSubmit={subscribe}
    >
      <Prose>{t.subscribeEffect({ tenant: tenant.name })}</Prose>
      <Facts facts={[[words.reports, count !== undefined && words.reportCount(count)]]} />
      <CheckField label={lists.alerts} value={alerts_enabled} onChange={setAlerts} />
      {can(api.evaluateWatchlist) && (
        <CheckField label={editor.runOnPast} value={runsOnPast} onChange={setRunsOnPast} />
      )}
    </ChangeDialog>
  );
}
