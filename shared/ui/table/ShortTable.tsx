import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PlainTable } from '../page';
import { scrollCue } from '../scroll-cue';

interface Props {
  label: string;
  headings: string[];
  rows: ReactNode[][];
}

/** A table in a dialog, drawn whole. It scrolls past eight rows. */
export function ShortTable({ label, headings, rows }: Props): ReactNode {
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

const Scroller = styled.div`
  max-height: 240px;
  overflow: auto;
  ${scrollCue}

  th {
    white-space: nowrap;
  }
`;
