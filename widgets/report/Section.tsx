import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PeriodReport } from '../../shared/api/report';
import { useMessages } from '../../shared/ui/catalogue';
import { Muted, Stack } from '../../shared/ui/layout';
import { PlainTable } from '../../shared/ui/page';
import { color } from '../../shared/ui/tokens';
import { SECTIONS, type SectionName } from './measures';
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

  function takenOn(part: 'sensors' | 'vulnerabilities'): string | undefined {
    const [day, before] = [current, previous].map(
      ({ [part]: taken }) => taken && words.days({ from: taken.day, to: taken.day }),
    );
    return day && t.takenOn({ day, before: before ?? t.unknown.toLowerCase() });
  }
  const notes: Partial<Record<SectionName, string>> = {
    determination: t.determinationNote,
    closing: t.closingNote,
    containment: t.containmentNote,
    coverage: takenOn('sensors'),
    vulnerabilities: takenOn('vulnerabilities'),
  };

  return (
    <Section title={t[name]} note={notes[name]}>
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
