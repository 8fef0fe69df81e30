import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { defineMessages, fill, plural, useMessages } from './catalogue';
import { Pill } from './controls';
import { useSentence } from './language';
import { Muted, Row } from './layout';
import { Section } from './Panel';
import { ShortTable } from './table/ShortTable';
import { shortHash, visible } from './text';
import { color } from './tokens';

const messages = defineMessages('upload-preview', {
  preview: 'Preview',
  toAdd: fill('{count} to add'),
  duplicates: plural('{count} duplicate', '{count} duplicates'),
  refused: fill('{count} refused'),
  line: 'Line',
  value: 'Value',
  outcome: 'Outcome',
  more: plural('{count} more line is not shown.', '{count} more lines are not shown.'),
});

const SHOWN_LINES = 300;

interface Line {
  line: number;
  text: string;
  reason?: string;
}

interface Props<Fresh> {
  plan: { fresh: Fresh[]; duplicates: Line[]; refused: Line[] };
  outcomeOf: (line: Fresh) => ReactNode;
}

/** What a file would add, skip and refuse. What needs attention comes first. */
export function UploadPreview<Fresh extends Line>({ plan, outcomeOf }: Props<Fresh>): ReactNode {
  const sentence = useSentence();
  const t = useMessages(messages);
  const { fresh, duplicates, refused } = plan;
  const total = fresh.length + duplicates.length + refused.length;
  const rowsOf = <Of extends Line>(lines: Of[], outcome: (line: Of) => ReactNode): ReactNode[][] =>
    lines
      .slice(0, SHOWN_LINES)
      .map((one) => [
        one.line,
        <Value key="">{visible(/^\w+$/.test(one.text) ? shortHash(one.text) : one.text.slice(0, 80))}</Value>,
        outcome(one),
      ]);
  const rows = [
    ...rowsOf(refused, ({ reason = '' }) => (
      <span style={{ color: color.critical }}>{visible(sentence(reason))}</span>
    )),
    ...rowsOf(fresh, outcomeOf),
    ...rowsOf(duplicates, ({ reason = '' }) => <Muted>{visible(sentence(reason))}</Muted>),
  ];
  return (
    <Section title={t.preview}>
      <Row $wrap>
        <Pill $tone="accent">{t.toAdd({ count: fresh.length })}</Pill>
        <Pill>{t.duplicates(duplicates.length)}</Pill>
        <Pill $tone={refused.length > 0 ? 'critical' : 'plain'}>{t.refused({ count: refused.length })}</Pill>
      </Row>
      <ShortTable
        label={t.preview}
        headings={[t.line, t.value, t.outcome]}
        rows={rows.slice(0, SHOWN_LINES)}
      />
      {total > SHOWN_LINES && <Muted>{t.more(total - SHOWN_LINES)}</Muted>}
    </Section>
  );
}

// A long reason would otherwise squeeze it to a few letters.
const Value = styled.div`
  min-width: min(200px, 28vw);
`;
