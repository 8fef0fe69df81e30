import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { useWidth } from '../../shared/ui/hooks';
import { Aside, PANEL_WIDTH, WIDTH_FOR_PANEL_BESIDE } from '../../shared/ui/page';
import { Tabs } from '../../shared/ui/Panel';
import { Boundary } from '../../shared/ui/States';
import { color, line } from '../../shared/ui/tokens';
import { analysisMessages } from './messages';

const PARTS = ['tree', 'process', 'events'] as const;
const SHARES = { least: 20, first: 52, most: 80, step: 4 };

interface Props {
  tree: ReactNode;
  details: ReactNode;
  events: ReactNode;
}

/** The tree with the process beside it, over the events. Where that does not fit, they are tabs. */
export function Panes({ tree, details, events }: Props): ReactNode {
  const t = useMessages(analysisMessages);
  const root = useRef<HTMLDivElement>(null);
  const isTabbed = useWidth(root) < WIDTH_FOR_PANEL_BESIDE;
  const [part, setPart] = useState<(typeof PARTS)[number]>('tree');
  const [share, setShare] = useState(SHARES.first);
  const resize = (next: number): void =>
    setShare(Math.round(Math.min(Math.max(next, SHARES.least), SHARES.most)));

  function drag(event: PointerEvent): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    const box = root.current?.getBoundingClientRect();
    if (box && event.currentTarget.hasPointerCapture(event.pointerId))
      resize((100 * (event.clientY - box.top)) / box.height);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = { ArrowUp: -SHARES.step, ArrowDown: SHARES.step }[key];
    if (step) resize(share + step);
  }

  // Every part stays mounted, so that a change of tab or of width loses nothing.
  const isAway = (name: typeof part): boolean => isTabbed && part !== name;
  return (
    <Grid
      ref={root}
      data-tabbed={isTabbed}
      style={isTabbed ? undefined : { gridTemplateRows: `${share}% auto minmax(0, 1fr)` }}
    >
      {isTabbed && (
        <TabRow>
          <Tabs
            label={t.parts}
            tabs={PARTS.map((id) => ({ id, label: t[id] }))}
            current={part}
            onChange={setPart}
          />
        </TabRow>
      )}
      <section aria-label={t.title} data-part data-away={isAway('tree')}>
        <Boundary isLarge>{tree}</Boundary>
      </section>
      <Beside aria-label={t.selected} part="panel" data-part data-away={isAway('process')}>
        <Boundary>{details}</Boundary>
      </Beside>
      {!isTabbed && (
        <Splitter
          role="separator"
          aria-label={t.resize}
          aria-valuenow={share}
          aria-valuemin={SHARES.least}
          aria-valuemax={SHARES.most}
          tabIndex={0}
          onPointerDown={drag}
          onPointerMove={drag}
          onKeyDown={onKeyDown}
        />
      )}
      <Below aria-label={t.events} data-part data-away={isAway('events')}>
        <Boundary isLarge>{events}</Boundary>
      </Below>
    </Grid>
  );
}

const Beside = styled(Aside)`
  border-left: ${line};
`;

const Below = styled.section`
  grid-column: 1 / -1;
`;

const Grid = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) ${PANEL_WIDTH}px;
  height: 100%;

  > [data-part] {
    min-width: 0;
    min-height: 0;
  }
  &[data-tabbed='true'] {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  &[data-tabbed='true'] > [data-part] {
    grid-area: 2 / 1;
    border: 0;
  }
  > [data-away='true'] {
    visibility: hidden;
  }
`;

const TabRow = styled.div`
  padding: 0 8px;
`;

const Splitter = styled.div`
  grid-column: 1 / -1;
  height: 7px;
  border-top: ${line};
  outline-offset: -2px;
  background: linear-gradient(${color.borderStrong} 0 0) center / 32px 2px no-repeat;
  cursor: row-resize;
  touch-action: none;
`;
