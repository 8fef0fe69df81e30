import { useStore } from '@nanostores/react';
import { useContext, useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../../shared/api/watchlists';
import { isoTime, SECOND } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Pill, Select } from '../../../shared/ui/controls';
import { Muted } from '../../../shared/ui/layout';
import { Tabs } from '../../../shared/ui/Panel';
import { RevisionContext } from '../../../shared/ui/request';
import type { SearchConfig } from '../../../shared/ui/search/config';
import { SearchPage } from '../../../shared/ui/search/SearchPage';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Severity } from '../../../shared/ui/Severity';
import { Notice } from '../../../shared/ui/States';
import type { Column } from '../../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../../shared/ui/table/contents';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useFormats } from '../../../shared/ui/Time';
import { REPORT_FIELDS } from '../../../shared/watchlists/reports';
import { ReportDialog } from '../editor/ReportDialog';
import { editorMessages, reportMessages, watchlistMessages } from '../messages';
import { useTabs } from '../view';
import { BulkActions } from './actions';
import { ReportPanel } from './ReportPanel';
import { reportSource } from './source';

function useColumns(): Column<api.FoundReport>[] {
  const t = useMessages(reportMessages);
  const words = useMessages(watchlistMessages);
  const { number } = useFormats();
  return useMemo(
    () => [
      {
        id: 'name',
        label: t.report,
        width: 260,
        sortField: 'name',
        cell: ({ title, description, severity, ignored }, drawn) => (
          <>
            {!drawn.includes('severity') && <Severity value={severity} />}
            {twoLines(title, description)}
            {ignored && <Pill>{words.disabled}</Pill>}
          </>
        ),
      },
      {
        id: 'severity',
        label: t.severity,
        width: 88,
        sortField: 'severity',
        cell: ({ severity }) => <Severity value={severity} />,
      },
      {
        id: 'source',
        label: words.source,
        width: 130,
        sortField: 'source',
        cell: ({ source_label }) => textCell(source_label ?? words.own),
      },
      {
        id: 'tags',
        label: t.tags,
        width: 160,
        showFrom: 900,
        cell: ({ tags }) => <Muted as={Cut}>{textCell(tags?.join(', '))}</Muted>,
      },
      {
        id: 'iocs',
        label: t.indicators,
        width: 100,
        sortField: 'ioc_count',
        isNumeric: true,
        showFrom: 720,
        cell: ({ ioc_count }) => number(ioc_count),
      },
      {
        id: 'lists',
        label: t.watchlistCount,
        width: 110,
        isNumeric: true,
        showFrom: 1000,
        cell: ({ watchlist_ids }) => number(watchlist_ids.length),
      },
      {
        id: 'changed',
        label: words.changed,
        width: 110,
        sortField: 'timestamp',
        showFrom: 1100,
        cell: ({ timestamp }) => agoCell(timestamp ? isoTime(timestamp * SECOND) : undefined),
      },
    ],
    [t, words, number],
  );
}

export function Reports({ store }: { store: SearchStore }): ReactNode {
  const t = useMessages(reportMessages);
  const [words, editor] = [useMessages(watchlistMessages), useMessages(editorMessages)];
  const { client, tenant, can } = useTenant();
  const isLinked = tenant.kind === 'linked';
  const { criteria } = useStore(store.$view).state;
  const watchlists = useCall(api.listWatchlists, {}).data;
  const feeds = useCall(api.listFeeds, { query: { include_public: 'true' } }).data ?? [];
  const [unread, setUnread] = useState(0);
  const revision = useContext(RevisionContext);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- what it has gathered must not outlast a change
  const source = useMemo(() => reportSource(client, isLinked, setUnread), [client, isLinked, revision]);
  const [[field, [id] = []] = []] = Object.entries(criteria);
  const watchlistId = criteria.watchlist_id?.[0];

  const options = (label: string, name: string, items: { id: string; name: string }[]): ReactNode =>
    items.length > 0 && (
      <optgroup label={label}>
        {items.map((item) => (
          <option key={item.id} value={`${name} ${item.id}`}>
            {visible(item.name)}
          </option>
        ))}
      </optgroup>
    );
  function choose(value: string): void {
    const [, name, chosen] = /^(\w+) (.*)$/.exec(value) ?? [];
    store.change({ criteria: name && chosen ? { [name]: [chosen] } : {}, open: undefined });
  }
  const maker = (isPasted: boolean): ReactNode => (
    <ReportDialog
      {...{ isPasted, watchlistId }}
      onCreated={(open, into) => store.change({ query: '', criteria: { watchlist_id: [into] }, open })}
    />
  );

  const config: SearchConfig<api.FoundReport> = {
    words: { ...t, title: words.title, groups: t.items },
    fields: REPORT_FIELDS,
    timeField: '',
    source,
    columns: useColumns(),
    facets: [],
    groupings: [],
    tabs: (
      <>
        <Tabs
          label={words.title}
          tabs={useTabs()}
          current="reports"
          onChange={(scope) => store.change({ scope, query: '', open: undefined })}
        />
        {unread > 0 && <Notice tone="warning">{t.unread(unread)}</Notice>}
      </>
    ),
    list: {
      actions: (
        <>
          <Opener call={api.createReport} dialog={maker(true)}>
            {editor.pasteItem}
          </Opener>
          <Opener call={api.createReport} look="primary" dialog={maker(false)}>
            {editor.newItem}
          </Opener>
        </>
      ),
      filters: (
        <Chooser
          aria-label={t.from}
          value={field ? `${field} ${id}` : ''}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value="">{isLinked ? t.allWatched : t.all}</option>
          {options(words.watchlists, 'watchlist_id', watchlists ?? [])}
          {options(words.feeds, 'feed_id', feeds)}
        </Chooser>
      ),
    },
    keyOf: (report) => report.id,
    idOf: (report) => report.id,
    nameOf: ({ title }) => title,
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'report', id: item.id, item }),
    shortcuts: [],
    bulkActions: can(api.ignoreReport)
      ? ({ rows }) => <BulkActions reports={rows} onDone={() => store.clearSelection()} />
      : undefined,
    panel: (reportId, row, _, onClose) => (
      <ReportPanel key={reportId} {...{ reportId, row, watchlists, feeds, onClose }} />
    ),
  };
  return <SearchPage store={store} config={config} />;
}

const Chooser = styled(Select)`
  width: auto;
  max-width: 220px;
`;

const Cut = styled.div`
  min-width: 0;
`;
