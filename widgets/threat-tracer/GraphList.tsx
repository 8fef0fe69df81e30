import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/tracer';
import type { Client } from '../../shared/client/client';
import { GRAPH_FIELDS } from '../../shared/query/case-fields';
import { toIncident } from '../../shared/search/case-links';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import type { GraphFacts } from '../../shared/tracer/graph';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button, LinkButton } from '../../shared/ui/controls';
import { Muted, Prose, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader } from '../../shared/ui/Panel';
import type { SearchConfig, SearchSource } from '../../shared/ui/search/config';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore } from '../../shared/ui/search/use-search-store';
import { Loading } from '../../shared/ui/States';
import { agoCell, textCell } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { DeleteDialog, SettingsDialog } from './graph-dialogs';
import { listMessages } from './messages';

const LATEST_FIRST = { field: 'update_time', order: 'DESC' } as const;
const DEFAULTS = { criteria: {}, time_range: ALL_TIME, sort: LATEST_FIRST };

type Opens = { onOpen: (graphId: string) => void };

function repair(state: SearchState): SearchState {
  const sort = GRAPH_FIELDS.has(state.sort.field) ? state.sort : LATEST_FIRST;
  return { ...state, ...DEFAULTS, exclusions: {}, sort, grouped: false };
}

function graphSource(client: Client): SearchSource<GraphFacts> {
  return {
    async page({ filter: { query }, sort, fromRow, size }, signal) {
      const body = { query, sort: [sort], start: fromRow - 1, rows: size };
      const { results: rows, num_found: total } = await client.call(api.searchGraphs, { body }, signal);
      return { rows, total, itemCount: total };
    },
  };
}

export function GraphList({ onOpen, ...props }: ListProps & Opens): ReactNode {
  const t = useMessages(listMessages);
  const { client } = useTenant();
  const { number } = useFormats();
  const store = useSearchStore({ view: 'threat-tracer', repair, defaults: DEFAULTS }, props);
  const source = useMemo(() => graphSource(client), [client]);
  const config: SearchConfig<GraphFacts> = {
    words: { ...t, groups: t.items },
    fields: GRAPH_FIELDS,
    timeField: '',
    source,
    columns: [
      {
        id: 'name',
        label: t.name,
        width: 220,
        sortField: 'name',
        cell: ({ id, name, description }) => (
          <Stack $gap={0} style={{ flex: 1, justifyItems: 'start' }}>
            <LinkButton tabIndex={-1} style={{ maxWidth: '100%' }} onClick={() => onOpen(id)}>
              {textCell(name)}
            </LinkButton>
            {description && <Muted style={{ fontSize: 12, maxWidth: '100%' }}>{textCell(description)}</Muted>}
          </Stack>
        ),
      },
      {
        id: 'nodes',
        label: t.nodes,
        width: 80,
        isNumeric: true,
        sortField: 'node_count',
        cell: ({ node_count }) => number(node_count),
      },
      {
        id: 'author',
        label: t.createdBy,
        width: 220,
        showFrom: 720,
        sortField: 'created_by',
        cell: ({ created_by }) => textCell(created_by),
      },
      {
        id: 'updated',
        label: t.updated,
        width: 112,
        isNumeric: true,
        sortField: 'update_time',
        cell: ({ update_time }) => agoCell(update_time),
      },
    ],
    facets: [],
    groupings: [],
    list: {
      filters: null,
      actions: (
        <Opener
          call={api.createGraph}
          look="primary"
          dialog={<SettingsDialog onSaved={({ id }) => onOpen(id)} />}
        >
          {t.create}
        </Opener>
      ),
    },
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf: ({ name }) => visible(name),
    timeOf: ({ update_time }) => update_time,
    recordOf: (item) => ({ type: 'graph', id: item.id, item }),
    shortcuts: [],
    panel: (_, graph, page, onClose) => (
      <Stack $gap={16}>
        <PanelHeader title={graph ? visible(graph.name) : t.panel} onClose={onClose} />
        {graph ? (
          <About {...{ graph, onOpen, onClose }} />
        ) : page ? (
          <Muted>{t.notListed}</Muted>
        ) : (
          <Loading />
        )}
      </Stack>
    ),
  };
  return <SearchPage store={store} config={config} />;
}

function About({ graph, onOpen, onClose }: Opens & { graph: GraphFacts; onClose: () => void }): ReactNode {
  const t = useMessages(listMessages);
  return (
    <>
      <Row $wrap>
        <Button $look="primary" onClick={() => onOpen(graph.id)}>
          {t.open}
        </Button>
        <Opener call={api.editGraph} dialog={<SettingsDialog graph={graph} />}>
          {t.settings}
        </Opener>
        <Opener call={api.deleteGraph} dialog={<DeleteDialog graph={graph} onDeleted={onClose} />}>
          {t.delete}
        </Opener>
      </Row>
      {graph.description && <Prose>{visible(graph.description)}</Prose>}
      <Facts
        facts={[
          [t.nodes, graph.node_count],
          [t.created, <Time value={graph.create_time} />],
          [t.createdBy, visible(graph.created_by)],
          [t.updated, <Time value={graph.update_time} />],
          [t.updatedBy, visible(graph.updated_by)],
        ]}
      />
      {graph.incident_id && <PageLink to={toIncident(graph.incident_id)}>{t.incident}</PageLink>}
    </>
  );
}
