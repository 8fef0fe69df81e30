import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { listUploads } from '../../../shared/api/reputation';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { Muted, Row } from '../../../shared/ui/layout';
import { PlainTable } from '../../../shared/ui/page';
import { Section } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { shortHash, visible } from '../../../shared/ui/text';
import { Time, useFormats } from '../../../shared/ui/Time';
import { color } from '../../../shared/ui/tokens';
import { listPill } from '../columns';
import { reputationMessages } from '../messages';
import { uploadMessages } from './messages';
import type { Plan } from './read-list';

const SHOWN_LINES = 300;

function Table({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: string[];
  rows: ReactNode[][];
}): ReactNode {
  return (
    <Scroller tabIndex={0} role="group" aria-label={label}>
      <PlainTable>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </PlainTable>
    </Scroller>
  );
}

/** What needs attention comes first. */
export function Preview({ plan: { fresh, duplicates, refused } }: { plan: Plan }): ReactNode {
  const t = useMessages(uploadMessages);
  const words = useMessages(reputationMessages);
  const lines = [...refused, ...fresh, ...duplicates];
  const rows = lines.slice(0, SHOWN_LINES).map(({ line, text, entry, reason }, index) => [
    line,
    visible(/^\w+$/.test(text) ? shortHash(text) : text.slice(0, 80)),
    reason ? (
      <Muted key="" style={index < refused.length ? { color: color.critical } : undefined}>
        {visible(reason)}
      </Muted>
    ) : (
      entry && listPill(entry, words)
    ),
  ]);
  return (
    <Section title={t.preview}>
      <Row $wrap>
        <Pill $tone="accent">{t.toAdd({ count: fresh.length })}</Pill>
        <Pill>{t.duplicates(duplicates.length)}</Pill>
        <Pill $tone={refused.length > 0 ? 'critical' : 'plain'}>{t.refused({ count: refused.length })}</Pill>
      </Row>
      <Table label={t.preview} headings={[t.line, t.value, t.outcome]} rows={rows} />
      {lines.length > SHOWN_LINES && <Muted>{t.more(lines.length - SHOWN_LINES)}</Muted>}
    </Section>
  );
}

export function History(): ReactNode {
  const t = useMessages(uploadMessages);
  const { number } = useFormats();
  return (
    <Section title={t.history}>
      <Loaded request={useCall(listUploads, {})}>
        {({ results }) =>
          results.length === 0 ? (
            <Muted>{t.noHistory}</Muted>
          ) : (
            <Table
              label={t.history}
              headings={[t.file, t.by, t.when, t.added, t.refusedColumn]}
              rows={results.map((upload) => [
                visible(upload.filename),
                visible(upload.created_by),
                <Time key="" value={upload.create_time} isRelative />,
                number(upload.added),
                number(upload.refused),
              ])}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

const Scroller = styled.div`
  max-height: 240px;
  overflow: auto;

  th {
    white-space: nowrap;
  }
`;
