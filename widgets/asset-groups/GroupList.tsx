import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/asset-groups';
import type { SearchFilter } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { ASSET_GROUP_FIELDS } from '../../shared/query/group-fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button } from '../../shared/ui/controls';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PanelHeader } from '../../shared/ui/Panel';
import type { SearchConfig, SearchSource } from '../../shared/ui/search/config';
import { useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { Loading } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useDescribeCriteria } from '../../shared/ui/groups/criteria/use-describe';
import { GroupActions } from './GroupActions';
import { GroupDialog } from './GroupDialog';
import { GroupFacts, UpdatingPill } from './GroupFacts';
import { groupMessages, type GroupWords } from './messages';

function sourceOf(client: Client): SearchSource<api.AssetGroup> {
  const wire = ({ query }: SearchFilter): SearchFilter => ({ query: query?.trim() || undefined });
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...wire(filter), sort: [sort], start: fromRow - 1, rows: size };
      const page = await client.call(api.searchAssetGroups, { body }, signal);
      return { ...page, itemCount: page.total };
    },
    startExport: (filter, sort, _, signal) =>
      client.call(api.exportAssetGroups, { body: { ...wire(filter), sort: [sort], format: 'CSV' } }, signal),
  };
}

function CriteriaCell({ query }: Pick<api.AssetGroup, 'query'>): ReactNode {
  const t = useMessages(groupMessages);
  const criteria = useDescribeCriteria()(query);
  return criteria ? textCell(criteria) : <Muted>{t.byHand}</Muted>;
}

function MemberCount({ group }: { group: api.AssetGroup }): ReactNode {
  return <Muted>{useMessages(groupMessages).devices(group.member_count)}</Muted>;
}

function columnsFor(t: GroupWords): Column<api.AssetGroup>[] {
  return [
    {
      id: 'name',
      label: t.name,
      width: 200,
      sortField: 'name',
      cell: (group, drawn) => (
        <>
          {twoLines(group.name, group.description)}
          <UpdatingPill group={group} />
          {!drawn.includes('members') && <MemberCount group={group} />}
        </>
      ),
    },
    {
      id: 'criteria',
      label: t.criteria,
      width: 360,
      showFrom: 980,
      cell: ({ query }) => <CriteriaCell query={query} />,
    },
    {
      id: 'policy',
      label: t.policy,
      width: 180,
      sortField: 'policy_name',
      cell: ({ policy_name }) => (policy_name ? textCell(policy_name) : <Muted>{t.noPolicy}</Muted>),
    },
    {
      id: 'members',
      label: t.members,
      width: 112,
      isNumeric: true,
      sortField: 'member_count',
      cell: ({ member_count }) => t.devices(member_count),
    },
    {
      id: 'changed',
      label: t.changed,
      width: 104,
      showFrom: 680,
      sortField: 'update_time',
      cell: ({ update_time }) => agoCell(update_time),
    },
  ];
}

export function GroupList({
  search,
  onOpen,
}: {
  search: ListProps;
  onOpen: (id: string) => void;
}): ReactNode {
  const t = useMessages(groupMessages);
  const { client, tenant } = useTenant();
  const store = useListStore('asset-groups', search);
  const source = useMemo(() => sourceOf(client), [client]);
  const columns = useMemo(() => columnsFor(t), [t]);
  const adding = (
    <Opener call={api.addAssetGroup} look="primary" dialog={<GroupDialog onAdded={onOpen} />}>
      {t.add}
    </Opener>
  );
  const config: SearchConfig<api.AssetGroup> = {
    words: {
      ...t,
      groups: t.items,
      ...(tenant.kind === 'linked' && { nothingEver: `${t.nothingEver} ${t.nothingLinked}` }),
    },
    fields: ASSET_GROUP_FIELDS,
    timeField: '',
    source,
    columns,
    facets: [],
    groupings: [],
    list: { actions: adding, filters: null },
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'asset-group', id: item.id, item }),
    shortcuts: [],
    panel: (id, group, page, onClose) => (
      <Stack $gap={16}>
        <PanelHeader title={group ? visible(group.name) : t.panel} onClose={onClose} />
        <Row $wrap $gap={6}>
          <Button $look="primary" onClick={() => onOpen(id)}>
            {t.open}
          </Button>
          {group && <GroupActions group={group} onDeleted={onClose} />}
        </Row>
        {group ? <GroupFacts group={group} /> : page ? <Muted>{t.notOnPage}</Muted> : <Loading />}
      </Stack>
    ),
  };
  return <SearchPage store={store} config={config} />;
}
