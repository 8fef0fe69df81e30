import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PlainTable } from '../page';
import { scrollCue } from '../scroll-cue';
import { Rows, type RowsProps } from './Rows';

interface Props extends RowsProps {
  label: string;
}

/** A table in a dialog, drawn whole. It scrolls past eight rows. */
export function ShortTable({ label, headings, rows }: Props): ReactNode {
  return (
    <Scroller tabIndex={0} role="group" aria-label={label}>
      <PlainTable>
        <Rows {...{ headings, rows }} />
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
