import { useStore } from '@nanostores/react';
import { useMemo, useState, type ReactNode } from 'react';
import { searchAlerts, updateWorkflow } from '../../shared/api/alerts';
import { ALERT_FIELDS } from '../../shared/query/alert-fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useLifetime } from '../../shared/ui/hooks';
import { onDemand } from '../../shared/ui/lazy';
import type { SearchConfig, Target } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { useTenant } from '../../shared/ui/tenant';
import { useFormats } from '../../shared/ui/Time';
import { BulkActions } from './BulkActions';
import { alertColumns, titleOf } from './columns';
import { alertFacets } from './facets';
import { useLabel } from '../../shared/ui/labels';
import { alertMessages } from './messages';
import { Pending } from './Pending';
import { alertSource, type AlertRow } from './source';
import { AlertsContext, createAlertsStore, scopeOf, SEARCH_OPTIONS, type AlertsStore } from './store';

const AlertPanel = onDemand(async () => (await import('./panel/AlertPanel')).AlertPanel);

export function Alerts(props: SearchProps): ReactNode {
  const { can, actor, instance, openedAt } = useTenant();
  const search = useSearchStore({ ...SEARCH_OPTIONS, asOf: openedAt }, props);
  const lifetime = useLifetime();
  const [store] = useState(() => createAlertsStore(search, `${actor.id} ${instance}`, lifetime));
  const config = useAlertsConfig(store);

  if (!can(searchAlerts)) return <Forbidden />;
  return (
    <AlertsContext.Provider value={store}>
      <SearchPage store={search} config={config} />
      <Pending store={store} />
    </AlertsContext.Provider>
  );
}

function useAlertsConfig({ search, $request }: AlertsStore): SearchConfig<AlertRow> {
  const t = useMessages(alertMessages);
  const label = useLabel();
  const formats = useFormats();
  const tenant = useTenant();
  const { grouped, sort } = useStore(search.$view).state;
  const sortField = sort.field;
  // Kept apart, so that the rows are not drawn again when the tenant's licences arrive.
  const columns = useMemo(
    () => alertColumns({ grouped, sortField }, t, label, formats),
    [grouped, sortField, t, label, formats],
  );
  return useMemo(() => {
    const mayTriage = tenant.can(updateWorkflow);
    const close = (target: Target<AlertRow>): void =>
      $request.set({ status: 'CLOSED', scope: scopeOf(target) });
    return {
      words: t,
      fields: ALERT_FIELDS,
      timeField: 'backend_timestamp',
      source: alertSource(tenant),
      columns,
      facets: alertFacets(t, label),
      groupings: [{ label: t.groupBy }],
      keyOf: ({ alert, group }) => (group && alert.threat_id) ?? alert.id,
      idOf: ({ alert }) => alert.id,
      nameOf: ({ alert }) => titleOf(alert, t, label),
      timeOf: ({ alert }) => alert.backend_timestamp,
      recordOf: ({ alert }) => ({ type: 'alert', id: alert.id, item: alert.wire }),
      shortcuts:
        mayTriage && !tenant.whyNot(updateWorkflow) ? [{ key: 'c', label: t.closeKey, run: close }] : [],
      bulkActions: mayTriage ? (target) => <BulkActions target={target} /> : undefined,
      panel: (id, row, page, onClose) => <AlertPanel {...{ id, row, page, onClose }} />,
    };
  }, [t, label, tenant, columns, $request]);
}
