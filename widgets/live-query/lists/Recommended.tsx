import type { ReactNode } from 'react';
import * as api from '../../../shared/api/live-query';
import { catalogue } from '../../../shared/query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Pill } from '../../../shared/ui/controls';
import { Prose, Row } from '../../../shared/ui/layout';
import { Facts, Section } from '../../../shared/ui/Panel';
import { ListPage, useListStore, type ListProps } from '../../../shared/ui/search/ListPage';
import { textCell, twoLines } from '../../../shared/ui/table/contents';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { SqlText } from '../changes';
import { queryMessages } from '../messages';
import { Sections, useGo } from '../navigation';

const FIELDS = catalogue({ text: 'name description sql category os' });

const SCHEDULED = {
  criteria: { 'schedule.status': ['ACTIVE'] },
  terms: { fields: ['recommended_query_id'], rows: 200 },
};

export function Recommended(props: ListProps): ReactNode {
  const t = useMessages(queryMessages);
  const [{ client, can, tenant }, go] = [useTenant(), useGo()];
  const store = useListStore('live-query-recommended', props);
  // The vendor is not told which recommended query a schedule came from.
  const [scheduled] =
    useCall(api.facetTemplates, tenant.kind === 'linked' ? undefined : { body: SCHEDULED }).data ?? [];
  const systemsOf = ({ os }: api.RecommendedQuery): string => os.map((system) => t[system]).join(', ');
  return (
    <ListPage<api.RecommendedQuery>
      store={store}
      type="recommended-query"
      words={{
        title: t.title,
        queryLabel: t.searchRecommended,
        queryExample: t.nameOrSql,
        items: t.recommended,
        panel: t.recommendedPanel,
        empty: t.noRecommended,
        loadFailed: t.loadFailed,
      }}
      fields={FIELDS}
      columns={[
        {
          id: 'name',
          label: t.name,
          width: 220,
          sortField: 'name',
          cell: (row) => (
            <>
              {twoLines(row.name, row.description)}
              {scheduled?.values.some(({ id }) => id === row.id) && <Pill>{t.scheduled}</Pill>}
            </>
          ),
        },
        {
          id: 'category',
          label: t.category,
          width: 130,
          sortField: 'category',
          cell: (row) => t[row.category],
        },
        { id: 'os', label: t.systems, width: 180, sortField: 'os', cell: (row) => textCell(systemsOf(row)) },
      ]}
      load={async (signal) => (await client.call(api.listRecommendedQueries, {}, signal)).results}
      textsOf={(row) => ({ ...row, category: t[row.category], os: systemsOf(row) })}
      idOf={(row) => row.id}
      nameOf={(row) => row.name}
      note={<Sections current="recommended" />}
      panel={(row) => (
        <>
          {can(api.startRun) && (
            <Row>
              <Button $look="primary" onClick={() => go({ view: 'new', recommendedId: row.id })}>
                {t.use}
              </Button>
            </Row>
          )}
          <Prose>{row.description}</Prose>
          <Facts
            facts={[
              [t.category, t[row.category]],
              [t.systems, systemsOf(row)],
            ]}
          />
          <Section title={t.sql}>
            <SqlText sql={row.sql} />
          </Section>
        </>
      )}
    />
  );
}
