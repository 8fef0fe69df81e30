import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PeriodReport } from '../../api/report';
import { useMessages } from '../catalogue';
import { Muted, Stack } from '../layout';
import { PlainTable } from '../page';
import { color } from '../tokens';
import { SECTIONS, type SectionName } from '../../report/measures';
import { reportMessages } from './messages';
import { useWords } from './use-words';

export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack as="section" $gap={4} aria-label={title} style={{ breakInside: 'avoid' }}>
      <Title>{title}</Title>
      {children}
      {note && <Note as="p">{note}</Note>}
    </Stack>
  );
}

export function Figures({ name, report }: { name: SectionName; report: PeriodReport }): ReactNode {
  const t = useMessages(reportMessages);
  const words = useWords();
  const { current, previous } = report;

  return (
    <Section title={t[name]} note={words.note(name, report)}>
      <Table>
        <thead>
          <tr>
            {[t.measure, t.thisPeriod, t.before, t.change].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SECTIONS[name].map((measure) => (
            <tr key={measure.name}>
              <td>{t[measure.name]}</td>
              <td>{words.value(measure, current)}</td>
              <td>{words.value(measure, previous)}</td>
              <td>{words.change(measure, report) ?? '–'}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}

const Title = styled.h3`
  color: ${color.accent};
  font-size: 14px;
  font-weight: 600;
`;

const Note = styled(Muted)`
  font-size: 0.92em;
`;

const Table = styled(PlainTable)`
  :is(th, td):not(:first-child) {
    width: 19%;
    padding: 2px 0 2px 6px;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  td:nth-child(2) {
    font-weight: 600;
  }
  @media print {
    th,
    td {
      height: 20px;
      font-size: inherit;
    }
  }
`;
