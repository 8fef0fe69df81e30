import { useStore } from '@nanostores/react';
import { Ban, Lock } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import * as api from '../../shared/api/recommendations';
import { MAX_RECOMMENDATIONS } from '../../shared/recommendations/read-all';
import { ALL_TIME } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Select } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { onDemand } from '../../shared/ui/lazy';
import { Tabs } from '../../shared/ui/Panel';
import type { SearchConfig, Target } from '../../shared/ui/search/config';
import { listSource, matchesIn } from '../../shared/ui/search/list-source';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useScopeAttribute } from '../../shared/ui/search/use-scope-attribute';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Empty, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { columnsFor } from './columns';
import { subjectOf, useDescriber, useMayDecide } from './describe';
import { recommendationMessages } from './messages';
import { RecommendationPanel } from './RecommendationPanel';
import { recommendationList, repair, statusOf, WIDEST_FIRST } from './source';

const DecisionDialog = onDemand(async () => (await import('./DecisionDialog')).DecisionDialog);

export interface RecommendationsProps extends Pick<SearchProps, 'query' | 'state'> {
  /** `new`, `accepted` or `rejected`. */
  scope?: string;
}

const OFFERED: Record<api.Status, api.WorkflowAction[]> = {
  NEW: ['ACCEPT', 'REJECT'],
  ACCEPTED: ['RESET'],
  REJECTED: ['ACCEPT', 'RESET'],
};
const KEYS = { ACCEPT: 'a', REJECT: 'r', RESET: 'u' };

export function Recommendations(props: RecommendationsProps): ReactNode {
  const t = useMessages(recommendationMessages);
  const { can, whyNot, device_ids } = useTenant();
  const reason = whyNot(api.searchRecommendations);
  if (device_ids) return <Empty icon={Lock} title={t.title} hint={t.confined} />;
  if (!can(api.searchRecommendations)) return <Forbidden />;
  return reason ? <Empty icon={Ban} title={t.unsupported} hint={reason} /> : <List {...props} />;
}

function List({ scope = 'new', ...props }: RecommendationsProps): ReactNode {
  const t = useMessages(recommendationMessages);
  const { client, can, whyNot, show } = useTenant();
  const formats = useFormats();
  const describer = useDescriber();
  const mayDecide = useMayDecide();
  const defaults = { criteria: {}, time_range: ALL_TIME, sort: WIDEST_FIRST, scope };
  const store = useSearchStore({ view: 'recommendations', repair, defaults }, props);
  useScopeAttribute(store, scope);
  const { state } = useStore(store.$view);
  const status = statusOf(state.scope);
  const [total, setTotal] = useState(0);
  const list = useMemo(() => recommendationList(client, status, setTotal), [client, status]);
  const actions = can(api.decideRecommendation) ? OFFERED[status] : [];

  function dialogFor(action: api.WorkflowAction, { page, rows }: Target<api.Recommendation>): ReactNode {
    const load = async (signal: AbortSignal): Promise<api.Recommendation[]> =>
      rows === 'all' ? matchesIn(list, page, signal) : rows;
    return <DecisionDialog {...{ action, load, store }} />;
  }
  const buttons = (target: Target<api.Recommendation>, isInPanel = false): ReactNode =>
    actions
      .filter((action) => target.rows === 'all' || target.rows.some((row) => mayDecide(row, action)))
      .map((action) => (
        <Opener
          key={action}
          call={api.decideRecommendation}
          look={isInPanel && action === 'ACCEPT' ? 'primary' : undefined}
          dialog={dialogFor(action, target)}
        >
          {t.opens({ verb: t[action] })}
        </Opener>
      ));

  const config: SearchConfig<api.Recommendation> = {
    words: { ...t, groups: t.items, nothingEver: t[`never_${status}`] },
    fields: list.fields,
    timeField: '',
    source: useMemo(() => listSource(list), [list]),
    columns: useMemo(
      () => columnsFor(t, formats, describer, status !== 'NEW'),
      [t, formats, describer, status],
    ),
    facets: [],
    groupings: [],
    tabs: (
      <>
        <Tabs
          label={t.status}
          tabs={api.STATUSES.map((id) => ({ id, label: t[id] }))}
          current={status}
          onChange={(id) => store.change({ scope: id, open: undefined })}
        />
        {total > MAX_RECOMMENDATIONS && (
          <Notice tone="warning">{t.tooMany({ count: MAX_RECOMMENDATIONS })}</Notice>
        )}
      </>
    ),
    list: {
      actions: null,
      filters: (
        <Select
          aria-label={t.type}
          style={{ width: 'auto' }}
          value={state.criteria.policy_type?.[0] ?? ''}
          onChange={({ currentTarget }) =>
            store.change({ criteria: { policy_type: [currentTarget.value] }, open: undefined })
          }
        >
          <option value="">{t.allTypes}</option>
          {api.RULE_TYPES.map((type) => (
            <option key={type} value={type}>
              {t[type]}
            </option>
          ))}
        </Select>
      ),
    },
    keyOf: (row) => row.recommendation_id,
    idOf: (row) => row.recommendation_id,
    nameOf: (row) => visible(subjectOf(row)),
    timeOf: ({ workflow }) => workflow.update_time,
    recordOf: (item) => ({ type: 'recommendation', id: item.recommendation_id, item }),
    shortcuts: (whyNot(api.decideRecommendation) ? [] : actions).map((action) => ({
      key: KEYS[action],
      label: t[action],
      run: (target) => show(dialogFor(action, target)),
    })),
    bulkActions: actions.length > 0 ? (target) => buttons(target) : undefined,
    panel: (_, row, page, onClose) => (
      <RecommendationPanel {...{ row, page, describer, onClose }}>
        {row && page && buttons({ page, rows: [row] }, true)}
      </RecommendationPanel>
    ),
  };
  return <SearchPage store={store} config={config} />;
}
