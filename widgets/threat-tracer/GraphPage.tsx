import { SearchX, Waypoints } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/tracer';
import { pinnedFilter, type TimeRange } from '../../shared/search/state';
import { MAX_NODES } from '../../shared/tracer/graph';
import { drawingOf } from '../../shared/tracer/grouping';
import { BackLink } from '../../shared/ui/BackLink';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Input } from '../../shared/ui/controls';
import { useSettled, useWidth } from '../../shared/ui/hooks';
import { Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { Aside, NARROW_WIDTH, PANEL_WIDTH, WIDTH_FOR_PANEL_BESIDE } from '../../shared/ui/page';
import { Tabs } from '../../shared/ui/Panel';
import { TimeRangeMenu } from '../../shared/ui/search/TimeRangeMenu';
import { Boundary, Empty, Failure, Loading } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { color, line, radius } from '../../shared/ui/tokens';
import { useReady } from '../../shared/ui/use-subject';
import type { Stage } from './canvas/stage';
import { GraphHeader } from './GraphHeader';
import { graphMessages, sideMessages } from './messages';
import { NodeList } from './NodeList';
import { Side } from './side/Side';
import { useGraph, type Editor, type Followed } from './use-graph';

const Canvas = onDemand(async () => (await import('./canvas/Canvas')).Canvas);

const TYPING_PAUSE = 250;

export function GraphPage({ graphId, onBack }: { graphId: string; onBack: () => void }): ReactNode {
  const t = useMessages(graphMessages);
  const { editor, error, reload } = useGraph(graphId);
  if (error?.kind === 'not-found') {
    return (
      <Empty icon={SearchX} title={t.gone} hint={t.goneHint}>
        <Button onClick={onBack}>{t.back}</Button>
      </Empty>
    );
  }
  if (editor) return <Workbench {...{ editor, error, reload, onBack }} />;
  return error ? (
    <Failure error={error} title={t.loadFailed} onRetry={reload} isLarge />
  ) : (
    <Loading isLarge />
  );
}

function TimeFrame({ editor: { graph, receive, report } }: { editor: Editor }): ReactNode {
  const t = useMessages(graphMessages);
  const { client, now } = useTenant();
  const range = graph.explorations_time_frame;
  function change(explorations_time_frame: TimeRange): void {
    const input = { params: { graphId: graph.id }, body: { explorations_time_frame } };
    client.call(api.editGraph, input).then(receive, report);
  }
  const pinned = pinnedFilter(
    { query: '', criteria: {}, exclusions: {}, time_range: range },
    now(),
  ).time_range;
  return (
    <Row role="group" aria-label={t.timeFrame}>
      <Muted>{t.timeFrame}</Muted>
      <TimeRangeMenu range={range} pinned={pinned} onChange={change} />
    </Row>
  );
}

function Workbench({
  editor,
  error,
  reload,
  onBack,
}: Followed & { editor: Editor; onBack: () => void }): ReactNode {
  const t = useMessages(graphMessages);
  const { side } = useMessages(sideMessages);
  const { emit } = useTenant();
  const { graph } = editor;
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const [view, setView] = useState<'canvas' | 'list'>('canvas');
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set());
  const [selected, setSelected] = useState<string>();
  const [stage, setStage] = useState<Pick<Stage, 'picture'>>();
  const [isDrawn, setDrawn] = useState(false);
  const [typed, setTyped] = useState('');
  useReady(isDrawn || view === 'list' || graph.node_count === 0);

  const drawing = useMemo(() => drawingOf(graph, opened), [graph, opened]);
  const query = useSettled(typed.trim(), TYPING_PAUSE);
  const input = { params: { graphId: graph.id }, body: { query, rows: MAX_NODES } };
  const search = useCall(api.searchNodes, query ? input : undefined, graph.update_time);
  const matches = useMemo(() => {
    if (!search.data) return undefined;
    const found = new Set(search.data.results.map(({ node_hash }) => node_hash));
    const items = drawing.items.filter(({ nodes }) => nodes.some(({ node_hash }) => found.has(node_hash)));
    return new Set(items.map(({ id }) => id));
  }, [search.data, drawing]);

  function onSelect(id: string | undefined): void {
    setSelected(id);
    const item = id && graph.nodes[id];
    if (item) emit('select', { type: 'graph-node', id, item });
  }
  function onGrouping(group: string, isOpen: boolean): void {
    setOpened(new Set(isOpen ? [...opened, group] : [...opened].filter((other) => other !== group)));
    setSelected(isOpen ? undefined : group);
  }
  // A node inside a group is shown by that group.
  const item = drawing.items.find(
    ({ id, nodes }) => id === selected || nodes.some((node) => node.node_hash === selected),
  );
  const shown = { drawing, matches, onSelect, selected: item?.id };
  const views = (['canvas', 'list'] as const).map((id) => ({ id, label: t[id] }));
  const isStacked = width > 0 && width < WIDTH_FOR_PANEL_BESIDE;
  return (
    <Page ref={root} data-stacked={isStacked}>
      <Main>
        <Stack $gap={0}>
          <BackLink onClick={onBack}>{t.back}</BackLink>
          <GraphHeader {...{ editor, stage, onSelect }} isNarrow={width < NARROW_WIDTH} onDeleted={onBack} />
        </Stack>
        <Row $wrap>
          <Input
            type="search"
            aria-label={t.search}
            placeholder={t.searchExample}
            style={{ flex: '1 1 200px', maxWidth: 360 }}
            value={typed}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && onSelect(search.data?.results[0]?.node_hash)}
          />
          {search.data && <Muted role="status">{t.matches(search.data.num_found)}</Muted>}
          <Spacer />
          {editor.mayEdit && <TimeFrame editor={editor} />}
        </Row>
        {error && <Failure error={error} title={t.stale} onRetry={reload} />}
        {search.error && <Failure error={search.error} title={t.searchFailed} />}
        <Board>
          <Tabs label={t.view} tabs={views} current={view} onChange={setView} />
          {graph.node_count === 0 ? (
            <Empty icon={Waypoints} title={t.empty} hint={editor.mayEdit && t.emptyHint} />
          ) : view === 'list' ? (
            <NodeList {...shown} />
          ) : (
            <Boundary isLarge fallback={<Loading isLarge />}>
              {width > 0 && (
                <Canvas {...shown} editor={editor} onStage={setStage} onDrawn={() => setDrawn(true)} />
              )}
            </Boundary>
          )}
        </Board>
      </Main>
      <Aside aria-label={side} part="panel" tabIndex={0}>
        <Side {...{ editor, item, selected, onSelect, onGrouping }} />
      </Aside>
    </Page>
  );
}

const Main = styled.div`
  display: flex;
  flex-direction: column;
  gap: 12px;
  min-width: 0;
  min-height: 0;
  padding: 12px 16px 16px;
`;

const Board = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};

  > [role='tablist'] {
    flex: none;
    padding: 0 12px;
  }
`;

const Page = styled.div`
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) ${PANEL_WIDTH}px;
  height: 100%;

  > aside {
    border-left: ${line};
  }
  &[data-stacked='true'] {
    grid-template: max-content minmax(max-content, 1fr) / minmax(0, 1fr);
    overflow: hidden auto;

    ${Main} {
      padding: 8px;
    }
    ${Board} {
      flex: none;
      height: 400px;
    }
    > aside {
      overflow: visible;
      border-top: ${line};
      border-left: 0;
    }
  }
`;
