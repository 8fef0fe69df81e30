/** The terminal, and the browsers beside it or, where there is no room, as its tabs. */
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { Card, NARROW_WIDTH, WIDTH_FOR_PANEL_BESIDE } from '../../shared/ui/page';
import { Tabs } from '../../shared/ui/Panel';
import { Files } from './browse/Files';
import { Processes } from './browse/Processes';
import { liveMessages } from './messages';
import { Terminal } from './terminal/Terminal';

const VIEWS = ['terminal', 'files', 'processes'] as const;

export function Workbench({ width }: { width: number }): ReactNode {
  const t = useMessages(liveMessages);
  const [chosen, choose] = useState<(typeof VIEWS)[number]>('terminal');
  const isBeside = width >= WIDTH_FOR_PANEL_BESIDE;
  const view = isBeside && chosen === 'terminal' ? 'files' : chosen;
  const Browser = view === 'files' ? Files : Processes;
  const tabs = (
    <Tabs
      label={t.browse}
      tabs={VIEWS.slice(isBeside ? 1 : 0).map((id) => ({ id, label: t[id] }))}
      current={view}
      onChange={choose}
    />
  );
  return (
    <>
      {!isBeside && tabs}
      <Panes $isBeside={isBeside}>
        {/* It stays drawn, so that a half-typed line outlasts a look at the files. */}
        <Pane hidden={!isBeside && view !== 'terminal'}>
          <Terminal />
        </Pane>
        {view !== 'terminal' && (
          <Side as="section" aria-label={t.browse}>
            {isBeside && tabs}
            <Browser isNarrow={width < NARROW_WIDTH} />
          </Side>
        )}
      </Panes>
    </>
  );
}

const Panes = styled.div<{ $isBeside: boolean }>`
  display: grid;
  flex: 1;
  grid-template:
    minmax(0, 1fr)
    / ${({ $isBeside }) => ($isBeside ? 'minmax(0, 3fr) minmax(400px, 2fr)' : 'minmax(0, 1fr)')};
  gap: 12px;
  min-height: 240px;
`;

const Pane = styled.div`
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);

  &[hidden] {
    display: none;
  }
`;

const Side = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 4px 12px 8px;
`;
