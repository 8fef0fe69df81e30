import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/mdr-hunts';
import { HUNT_FIELDS } from '../../shared/query/mdr-fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Muted } from '../../shared/ui/layout';
import { TeamPage, useTeam } from '../../shared/ui/mdr/desk';
import { CoverageCell, listOptions, teamSource } from '../../shared/ui/mdr/lists';
import { MdrPill } from '../../shared/ui/mdr/MdrPill';
import { mdrMessages, useMdrLabel } from '../../shared/ui/mdr/messages';
import { TeamOpener } from '../../shared/ui/mdr/TeamOpener';
import type { SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, twoLines } from '../../shared/ui/table/contents';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { failuresOf, totalOf } from './EndDialogs';
import { HuntDialog } from './HuntDialog';
import { HuntPanel } from './HuntPanel';
import { huntMessages } from './messages';

const OPTIONS = listOptions('mdr-hunts', ['create_time', 'name', 'status']);

function Matches({ hunt }: { hunt: api.Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const { number } = useFormats();
  const [total, failures] = [totalOf(hunt, 'results_count'), failuresOf(hunt)];
  if (hunt.results.some(api.isSearching)) return <Muted>{t.searching}</Muted>;
  // None is claimed only where every tenant has answered.
  const isKnown = total > 0 || hunt.results.every(({ status }) => status === 'COMPLETED');
  if (failures === 0) return isKnown ? number(total) : <Muted>{t.CANCELLED}</Muted>;
  return (
    <>
      <Pill $tone="critical">{t.failedCount(failures)}</Pill> {isKnown && number(total)}
    </>
  );
}

function useColumns(): Column<api.Hunt>[] {
  const t = useMessages(huntMessages);
  const words = useMessages(mdrMessages);
  const label = useMdrLabel();
  function summary(hunt: api.Hunt, drawn: string[]): ReactNode {
    const failures = failuresOf(hunt);
    const folded = drawn.includes('status')
      ? []
      : [label(hunt.status), failures > 0 && t.failedCount(failures)];
    return twoLines(hunt.name, [...folded, hunt.ioc].filter(Boolean).join(' · '));
  }
  const determination = (hunt: api.Hunt): ReactNode => <MdrPill value={hunt.determination} />;
  return [
    { id: 'name', label: t.hunt, width: 220, sortField: 'name', cell: summary },
    {
      id: 'status',
      label: words.status,
      width: 108,
      sortField: 'status',
      cell: (row) => <MdrPill value={row.status} />,
    },
    { id: 'determination', label: words.determination, width: 170, showFrom: 960, cell: determination },
    {
      id: 'customers',
      label: words.customers,
      width: 150,
      showFrom: 780,
      cell: (row) => <CoverageCell {...row} />,
    },
    { id: 'matches', label: t.matches, width: 120, isNumeric: true, cell: (hunt) => <Matches hunt={hunt} /> },
    {
      id: 'created',
      label: words.created,
      width: 100,
      isNumeric: true,
      showFrom: 600,
      sortField: 'create_time',
      cell: ({ create_time }) => agoCell(create_time),
    },
  ];
}

export function Hunts(props: SearchProps): ReactNode {
  return (
    <TeamPage>
      <HuntsPage {...props} />
    </TeamPage>
  );
}

function HuntsPage(props: SearchProps): ReactNode {
  const t = useMessages(huntMessages);
  const words = useMessages(mdrMessages);
  const labelOf = useMdrLabel();
  const { client, nameOf } = useTeam();
  const store = useSearchStore(OPTIONS, props);
  const creating = <HuntDialog onBegun={({ id }) => store.change({ open: id })} />;
  const config: SearchConfig<api.Hunt> = {
    words: t,
    fields: HUNT_FIELDS,
    timeField: '',
    source: useMemo(() => teamSource(client, api.searchHunts, api.facetHunts), [client]),
    columns: useColumns(),
    facets: [
      { field: 'status', label: words.status, labelOf, fixed: [...api.HUNT_STATUSES] },
      { field: 'outcome', label: t.outcome, labelOf },
      { field: 'customer', label: words.customer, labelOf: nameOf },
      { field: 'determination', label: words.determination, labelOf },
      { field: 'created_by', label: words.createdBy },
    ],
    groupings: [],
    range: null,
    hasNoSavedSearches: true,
    actions: (
      <TeamOpener call={api.createHunt} look="primary" dialog={creating}>
        {t.newHunt}
      </TeamOpener>
    ),
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'threat-hunt', id: item.id, item }),
    shortcuts: [],
    panel: (id, _row, _page, onClose) => (
      <HuntPanel key={id} {...{ id, onClose }} onSettled={() => store.refresh()} />
    ),
  };
  return <SearchPage store={store} config={config} />;
}
