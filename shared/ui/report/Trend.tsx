import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PeriodReport } from '../../api/report';
import { useMessages } from '../catalogue';
import { Muted, Row, Spacer } from '../layout';
import { useFormats } from '../Time';
import { color, line } from '../tokens';
import { reportMessages } from './messages';
import { Section } from './Section';
import { useWords } from './use-words';

const UNKNOWN = `repeating-linear-gradient(135deg, ${color.border} 0 1px, ${color.surface} 1px 5px)`;

/** Plain elements, which take the paper's width without being drawn again. */
export function Trend({ steps }: { steps: PeriodReport['trend'] }): ReactNode {
  const t = useMessages(reportMessages);
  const { days } = useWords();
  const { number } = useFormats();
  const highest = Math.max(...steps.map(({ total = 0 }) => total));
  const [first, last, peak] = [steps[0], steps.at(-1), steps.find(({ total }) => total === highest)];
  if (!first || !last || !peak) return null;
  const heightOf = (count: number): string => `${(100 * count) / (highest || 1)}%`;
  const legend = [
    [t.severe, color.critical],
    [t.others, color.chart],
    ...(steps.some(({ total }) => total === undefined) ? [[t.unknown, UNKNOWN]] : []),
  ];
  return (
    <Section title={t.trend}>
      <Muted>{number(highest)}</Muted>
      <Bars role="img" aria-label={t.trendSummary({ count: highest, days: days(peak) })}>
        {steps.map(({ total, severe = 0, ...step }) =>
          total === undefined ? (
            <div key={step.from} style={{ background: UNKNOWN }} />
          ) : (
            <div key={step.from} title={t.step({ days: days(step), total, severe })}>
              <div style={{ height: heightOf(severe), minHeight: severe && 2, background: color.critical }} />
              <div style={{ height: heightOf(total - severe), background: color.chart }} />
            </div>
          ),
        )}
      </Bars>
      <Row>
        <Muted>{days(first)}</Muted>
        <Spacer />
        <Muted>{days(last)}</Muted>
      </Row>
      <Row $wrap $gap={16} style={{ justifyContent: 'center' }}>
        {legend.map(([label, background]) => (
          <Row key={label} $gap={6}>
            <span style={{ width: 10, height: 10, background }} />
            <Muted>{label}</Muted>
          </Row>
        ))}
      </Row>
    </Section>
  );
}

const Bars = styled.div`
  display: flex;
  gap: min(3px, 0.3%);
  height: 96px;
  border-block: ${line};
  border-top-style: dashed;

  > div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
  }
  @media print {
    height: 64px;
  }
`;
