import ApexCharts from 'apexcharts';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { styled } from 'styled-components';
import { asMerlonError } from '../../client/errors';
import { useMessages } from '../catalogue';
import { useEvent } from '../hooks';
import { Row, Strong } from '../layout';
import { useTenant } from '../tenant';
import { useFormats } from '../Time';
import { color, line, overlayShadow, radius } from '../tokens';
import { optionsFor, plotOf, type Plot } from './chart-options';
import { Swatch } from './Figures';
import { tileMessages } from './messages';
import type { ChartKind, FigureTable } from './tile';

/** A frame is this small only in passing, while its page is resized. The library would work out negative sizes. */
const LEAST_SIDE = 24;

interface Point {
  seriesIndex: number;
  dataPointIndex: number;
}

function useSize(element: RefObject<HTMLElement | null>): [number, number] {
  const [[width, height], setSize] = useState([0, 0]);
  useEffect(() => {
    const box = element.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setSize([box.clientWidth, box.clientHeight]));
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return [width, height];
}

interface Props {
  kind: ChartKind;
  title: string;
  table: FigureTable;
}

/** Clicking a bar or a slice opens its list. The keyboard and screen readers have the table for that. */
export function Chart({ kind, title, table }: Props): ReactNode {
  const t = useMessages(tileMessages);
  const { navigate, reportError } = useTenant();
  const { number } = useFormats();
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(frame);
  const [pointed, setPointed] = useState<number>();
  // By value, so that a refresh which changes no figure draws nothing again.
  const plot = JSON.stringify(plotOf(kind, table));

  const open = useEvent(({ seriesIndex, dataPointIndex }: Point) => {
    const figure = table.rows[dataPointIndex]?.figures[kind === 'ring' ? 0 : seriesIndex];
    if (figure) navigate(figure.to);
  });

  useEffect(() => {
    if (!canvas.current || Math.min(width, height) < LEAST_SIDE) return;
    const options = optionsFor(JSON.parse(plot) as Plot, [width, height], number);
    const events = {
      dataPointSelection: (_: unknown, __: unknown, point: Point) => open(point),
      dataPointMouseEnter: (_: unknown, __: unknown, point: Point) => setPointed(point.dataPointIndex),
      dataPointMouseLeave: () => setPointed(undefined),
    };
    const chart = new ApexCharts(canvas.current, { ...options, chart: { ...options.chart, events } });
    let isWanted = true;
    chart.render().catch((error: unknown) => isWanted && reportError(asMerlonError(error)));
    return () => {
      isWanted = false;
      chart.destroy();
    };
  }, [plot, width, height, number, open, reportError]);

  const row = pointed === undefined ? undefined : table.rows[pointed];
  return (
    <Whole>
      <Frame ref={frame} role="img" aria-label={t.chartOf({ title })}>
        <Canvas ref={canvas} data-kind={kind} />
      </Frame>
      {kind === 'columns' && (
        <Legend $wrap $gap={16}>
          {table.columns.map((column) => (
            <Row key={column.label} $gap={6}>
              <Swatch style={{ background: column.color }} />
              {column.label}
            </Row>
          ))}
        </Legend>
      )}
      {row && (
        <Tip role="tooltip" $isLeft={kind === 'ring' || (pointed ?? 0) > table.rows.length / 2}>
          <Strong>{row.title ?? row.label}</Strong>
          {table.columns.map(({ label }, index) => (
            <div key={label}>{t.figure({ name: label, value: row.figures[index]?.value ?? 0 })}</div>
          ))}
        </Tip>
      )}
    </Whole>
  );
}

const Whole = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 96px;
`;

const Frame = styled.div`
  position: relative;
  flex: 1;
  overflow: hidden;
`;

const Canvas = styled.div`
  position: absolute;
  inset: 0;
  user-select: none;

  &[data-kind='ring'] {
    display: grid;
    place-content: center;
  }
  .apexcharts-bar-area,
  .apexcharts-pie-area {
    cursor: pointer;

    &:hover {
      opacity: 0.8;
    }
  }
  .apexcharts-legend,
  [class*='crosshairs'] {
    display: none;
  }
  .apexcharts-datalabels,
  foreignObject {
    pointer-events: none;
  }
`;

const Legend = styled(Row)`
  justify-content: center;
  color: ${color.muted};
  font-size: 12px;
`;

const Tip = styled.div<{ $isLeft: boolean }>`
  position: absolute;
  top: 0;
  ${({ $isLeft }) => ($isLeft ? 'left: 0;' : 'right: 0;')}
  max-width: 100%;
  padding: 4px 8px;
  border: ${line};
  border-radius: ${radius.control};
  background: ${color.surface};
  box-shadow: ${overlayShadow};
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
`;
