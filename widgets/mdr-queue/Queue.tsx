import { useMemo, type ReactNode } from 'react';
import {
  changeQueue,
  exportQueue,
  facetQueue,
  QUEUE_STATUSES,
  QUEUE_VIEW,
  queueHistogram,
  searchQueue,
  suggestQueueTerms,
  validateQueueSearch,
  type QueueAlert,
} from '../../shared/api/mdr-queue';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { QUEUE_FIELDS } from '../../shared/query/mdr-fields';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { onDemand } from '../../shared/ui/lazy';
import { TeamPage, useTeam } from '../../shared/ui/mdr/desk';
import { mdrMessages, useMdrLabel } from '../../shared/ui/mdr/messages';
import { alertTimeline } from '../../shared/ui/search/alert-timeline';
import type { SearchConfig, SearchSource } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { shortHash, visible } from '../../shared/ui/text';
import { ActionButtons } from './ActionButtons';
import { useColumns } from './columns';
import { scopeOf } from './deeds';
import { queueMessages } from './messages';
import { useDeeds } from './use-deeds';

const QueuePanel = onDemand(async () => (await import('./panel/QueuePanel')).QueuePanel);

const NEWEST_FIRST = { field: 'backend_timestamp', order: 'DESC' } as const;
const SORTS = [
  'backend_timestamp',
  'severity',
  'customer',
  'mdr_workflow_status',
  'assigned_to',
  'device_name',
];
/** Every customer has policies of its own. */
const FACET_ROWS = 500;

const OPTIONS = {
  view: QUEUE_VIEW,
  defaults: {
    criteria: { mdr_workflow_status: ['UNCLAIMED', 'IN_PROGRESS'] },
    time_range: { range: '-2w' },
    sort: NEWEST_FIRST,
  },
  repair: (state: SearchState): SearchState => ({
    ...state,
    sort: SORTS.includes(state.sort.field) ? state.sort : NEWEST_FIRST,
    grouped: false,
  }),
};

const short = (id: string): string => visible(shortHash(id));

function sourceOf(client: Client): SearchSource<QueueAlert> {
  return {
    async page({ filter, sort, fromRow: start, size: rows }, signal) {
      const found = await client.call(
        searchQueue,
        { body: { ...filter, sort: [sort], start, rows } },
        signal,
      );
      return { ...found, itemCount: found.total };
    },
    count: async (filter, signal) =>
      (await client.call(searchQueue, { body: { ...filter, rows: 0 } }, signal)).total,
    facets: (filter, fields, _, signal) =>
      client.call(facetQueue, { body: { ...filter, terms: { fields, rows: FACET_ROWS } } }, signal),
    timeline: alertTimeline(client, queueHistogram),
    validate: (query, signal) => client.call(validateQueueSearch, { body: { query } }, signal),
    suggest: (query, signal) => client.call(suggestQueueTerms, { query: { query } }, signal),
    exportLimit: MAX_SEARCH_DEPTH,
    exportFile: (filter, sort, time_zone, signal) =>
      client.call(exportQueue, { query: { time_zone }, body: { ...filter, sort: [sort] } }, signal),
  };
}

export function Queue(props: SearchProps): ReactNode {
  return (
    <TeamPage>
      <QueuePage {...props} />
    </TeamPage>
  );
}

/** A mirror that has fallen behind must not pass for a quiet customer. */
function MirrorTrouble(): ReactNode {
  const t = useMessages(queueMessages);
  const names = useTeam().tenants.flatMap(({ name, sync: { state } }) =>
    state === 'HELD' || state === 'CURRENT' ? [] : `${name} (${t[state]})`,
  );
  return (
    names.length > 0 && <Notice tone="warning">{t.behind(names.length, { names: names.join(', ') })}</Notice>
  );
}

function QueuePage(props: SearchProps): ReactNode {
  const t = useMessages(queueMessages);
  const words = useMessages(mdrMessages);
  const label = useMdrLabel();
  const { can, whyNot, actor } = useTenant();
  const { client, nameOf } = useTeam();
  const store = useSearchStore(OPTIONS, props);
  const source = useMemo(() => sourceOf(client), [client]);
  const deeds = useDeeds(store);
  const mayWork = can(changeQueue);
  const mine = { assigned_to: [actor.name], mdr_workflow_status: ['IN_PROGRESS'] };
  const keys = [
    ['a', t.claimKey, 'claim'],
    ['c', t.closeKey, 'close'],
  ] as const;

  const config: SearchConfig<QueueAlert> = {
    words: t,
    fields: QUEUE_FIELDS,
    timeField: 'backend_timestamp',
    source,
    columns: useColumns(),
    facets: [
      { field: 'mdr_workflow_status', label: words.status, labelOf: label, fixed: [...QUEUE_STATUSES] },
      { field: 'customer', label: words.customer, labelOf: nameOf },
      { field: 'severity', label: t.severity, isNumeric: true },
      { field: 'assigned_to', label: t.claimedBy },
      { field: 'mdr_determination_value', label: words.determination, labelOf: label },
      { field: 'type', label: t.type, labelOf: label },
      { field: 'deployment_type', label: t.deployment, labelOf: label },
      { field: 'device_policy', label: t.policy },
      { field: 'suppression_rule_id', label: t.rule, isHidden: true },
      { field: 'threat_hunt_id', label: t.hunt, isHidden: true },
      { field: 'threat_id', label: t.threat, labelOf: short, isHidden: true },
      { field: 'process_sha256', label: t.hash, labelOf: short, isHidden: true },
      { field: 'device_id', label: t.deviceId, isHidden: true },
      {
        field: 'queue_id',
        label: t.untitled,
        labelOf: (key) => short(key.replace(/^.*?:/, '')),
        isHidden: true,
      },
    ],
    groupings: [],
    tabs: <MirrorTrouble />,
    actions: mayWork && (
      <Button
        onClick={() => store.change({ query: '', criteria: mine, exclusions: {}, time_range: ALL_TIME })}
      >
        {t.mine}
      </Button>
    ),
    keyOf: ({ key }) => key,
    idOf: ({ key }) => key,
    nameOf: ({ alert }) => visible(alert.reason ?? t.untitled),
    timeOf: ({ alert }) => alert.backend_timestamp,
    recordOf: ({ alert }) => ({ type: 'alert', id: alert.id, item: alert.wire }),
    shortcuts: (mayWork && !whyNot(changeQueue) ? keys : []).map(([key, label, deed]) => ({
      key,
      label,
      run: (target) => deeds.begin(deed, scopeOf(target)),
    })),
    bulkActions: mayWork ? (target) => <ActionButtons deeds={deeds} scope={scopeOf(target)} /> : undefined,
    panel: (id, row, page, onClose) => (
      <QueuePanel {...{ id, row, deeds, onClose }} isListed={Boolean(page)} />
    ),
  };
  return <SearchPage store={store} config={config} />;
}
