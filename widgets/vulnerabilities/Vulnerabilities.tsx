import { useStore } from '@nanostores/react';
import { Ban, Lock } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import * as api from '../../shared/api/vulnerabilities';
import { ALL_TIME } from '../../shared/search/state';
import { visibilityOf, VULNERABILITY_VIEWS } from '../../shared/search/vulnerability-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useLabel } from '../../shared/ui/labels';
import { Tabs } from '../../shared/ui/Panel';
import type { SearchConfig, Target } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import type { SearchStore } from '../../shared/ui/search/store';
import { useScopeAttribute } from '../../shared/ui/search/use-scope-attribute';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Empty, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { assetColumns, productColumns, vulnerabilityColumns, type Lettering } from './columns';
import { CvePanel } from './CvePanel';
import { idOf, productName } from './describe';
import { DismissalButtons, DismissalDialog } from './Dismissal';
import { FilterSelects } from './FilterSelects';
import { vulnerabilityMessages } from './messages';
import { AssetPanel, ProductPanel } from './panels';
import { ReassessButton } from './Reassess';
import { assetSource, productSource, repair, RISKIEST_FIRST, viewOf, vulnerabilitySource } from './source';
import { Summary } from './Summary';

export interface VulnerabilitiesProps extends Pick<SearchProps, 'query' | 'state'> {
  /** `cves`, `products`, `assets` or `cloud`. */
  scope?: string;
}

const NO_FIELDS = new Map();

export function Vulnerabilities(props: VulnerabilitiesProps): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { can, whyNot, device_ids } = useTenant();
  const reason = whyNot(api.searchVulnerabilities);
  if (device_ids) return <Empty icon={Lock} title={t.title} hint={t.confined} />;
  if (!can(api.searchVulnerabilities)) return <Forbidden />;
  return reason ? <Empty icon={Ban} title={t.unsupported} hint={reason} /> : <Lists {...props} />;
}

type Row = api.Vulnerability | api.VulnerableProduct | api.VulnerableAsset;
type Particulars<Of> = Pick<
  SearchConfig<Of>,
  'source' | 'columns' | 'idOf' | 'nameOf' | 'recordOf' | 'panel'
> &
  Partial<Pick<SearchConfig<Of>, 'shortcuts' | 'bulkActions'>>;

function Lists({ scope, ...props }: VulnerabilitiesProps): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const defaults = { criteria: {}, time_range: ALL_TIME, sort: RISKIEST_FIRST, scope: viewOf(scope) };
  const store = useSearchStore({ view: 'vulnerabilities', repair, defaults }, props);
  const view = viewOf(useStore(store.$view).state.scope);
  const [leftOut, setLeftOut] = useState(0);
  const particulars = {
    cves: useCves(store),
    products: useProducts(setLeftOut),
    assets: useAssets(store, 'assets'),
    cloud: useAssets(store, 'cloud'),
    // The page drops its rows when the view changes, so each view's functions meet only rows of their own kind.
  }[view] as Particulars<Row>;

  useScopeAttribute(store, viewOf(scope));

  const items = t[`items_${view}`];
  const config: SearchConfig<Row> = {
    words: {
      ...t,
      items,
      groups: items,
      queryExample: t[`example_${view}`],
      empty: t[`empty_${view}`],
      panel: t[`panel_${view}`],
    },
    fields: NO_FIELDS,
    timeField: '',
    facets: [],
    groupings: [],
    tabs: (
      <>
        <Summary store={store} />
        <Tabs
          label={t.views}
          tabs={VULNERABILITY_VIEWS.map((id) => ({ id, label: t[`view_${id}`] }))}
          current={view}
          onChange={(id) => store.change({ scope: id, open: undefined })}
        />
        {view === 'products' && leftOut > 0 && <Notice tone="warning">{t.leftOut(leftOut)}</Notice>}
      </>
    ),
    list: {
      actions: undefined,
      filters: <FilterSelects store={store} />,
    },
    keyOf: particulars.idOf,
    timeOf: () => undefined,
    shortcuts: [],
    ...particulars,
  };
  return <SearchPage store={store} config={config} />;
}

function useLettering(): Lettering {
  const [t, label, formats] = [useMessages(vulnerabilityMessages), useLabel(), useFormats()];
  return useMemo(() => ({ t, label, formats }), [t, label, formats]);
}

function useCves(store: SearchStore): Particulars<api.Vulnerability> {
  const { client, can, whyNot, show } = useTenant();
  const lettering = useLettering();
  const isDismissed = visibilityOf(useStore(store.$view).state.criteria) === 'DISMISSED';
  const mayChange = can(api.changeDismissal);
  const run = (target: Target<api.Vulnerability>): void =>
    show(<DismissalDialog action={isDismissed ? 'DISMISS_EDIT' : 'DISMISS'} {...{ target, store }} />);
  return {
    source: useMemo(() => vulnerabilitySource(client), [client]),
    columns: useMemo(() => vulnerabilityColumns(lettering, isDismissed), [lettering, isDismissed]),
    idOf,
    nameOf: (row) => lettering.t.inProduct({ cve: row.vuln_info.cve_id, product: productName(row) }),
    recordOf: (item) => ({ type: 'vulnerability', id: idOf(item), item }),
    shortcuts:
      mayChange && !whyNot(api.changeDismissal) ? [{ key: 'd', label: lettering.t.dismissKey, run }] : [],
    bulkActions: mayChange ? (target) => <DismissalButtons {...{ target, store }} /> : undefined,
    panel: (id, row, page, onClose) => <CvePanel key={id} {...{ id, row, page, store, onClose }} />,
  };
}

function useProducts(onLeftOut: (count: number) => void): Particulars<api.VulnerableProduct> {
  const { client } = useTenant();
  const lettering = useLettering();
  return {
    source: useMemo(() => productSource(client, onLeftOut), [client, onLeftOut]),
    columns: useMemo(() => productColumns(lettering), [lettering]),
    idOf: (row) => row.os_product_id,
    nameOf: productName,
    recordOf: (item) => ({ type: 'product', id: item.os_product_id, item }),
    panel: (id, row, page, onClose) => <ProductPanel key={id} {...{ row, page, onClose }} />,
  };
}

function useAssets(store: SearchStore, view: 'assets' | 'cloud'): Particulars<api.VulnerableAsset> {
  const { client, can } = useTenant();
  const lettering = useLettering();
  return {
    source: useMemo(() => assetSource(client, view), [client, view]),
    columns: useMemo(() => assetColumns(lettering, view === 'cloud'), [lettering, view]),
    idOf: (row) => String(row.device_id),
    nameOf: (row) => visible(row.name),
    recordOf: (item) => ({ type: 'asset', id: String(item.device_id), item }),
    bulkActions: can(api.reassessDevice) ? (target) => <ReassessButton {...{ target, store }} /> : undefined,
    panel: (id, row, page, onClose) => <AssetPanel key={id} {...{ row, page, onClose }} />,
  };
}
