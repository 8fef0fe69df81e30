import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, Row } from '../layout';
import { onDemand } from '../lazy';
import { Boundary } from '../States';
import { Entries } from './Entries';
import { Figures, Headlines } from './Figures';
import type { ChartKind, TileData } from './tile';

const Chart = onDemand(async () => (await import('./Chart')).Chart);

interface Props {
  title: string;
  data: TileData;
  chart: ChartKind | undefined;
}

/** The figures show at once. The chart library is asked for only then, and its chart follows. */
export function TileBody({
  title,
  data: { headlines, table, entries, empty, note },
  chart,
}: Props): ReactNode {
  function figures(): ReactNode {
    if (!table) return null;
    const plain = <Figures {...{ title, table }} />;
    if (!chart) return plain;
    const drawn = <Chart kind={chart} {...{ title, table }} />;
    if (chart !== 'ring') return <Boundary fallback={plain}>{drawn}</Boundary>;
    return (
      <Beside $gap={16}>
        <Ring>
          <Boundary>{drawn}</Boundary>
        </Ring>
        {plain}
      </Beside>
    );
  }
  return (
    <>
      {headlines && <Headlines headlines={headlines} />}
      {empty ? <Nothing>{empty}</Nothing> : figures()}
      {!empty && entries && <Entries entries={entries} />}
      {note && <Muted>{note}</Muted>}
    </>
  );
}

const Nothing = styled(Muted)`
  margin: auto;
  text-align: center;
`;

const Beside = styled(Row)`
  flex: 1;
  max-width: 640px;
`;

const Ring = styled.div`
  display: flex;
  flex: 0 0 min(36%, 200px);
  align-self: stretch;
  min-width: 0;
`;
