import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useWidth } from '../hooks';
import { Stack } from '../layout';
import { NARROW_WIDTH, PlainTable } from '../page';
import { Facts, type Fact } from '../Panel';
import { line } from '../tokens';
import { Rows, type RowsProps } from './Rows';

/** A table in a card, drawn whole. Where it is narrow, each row becomes its first cell over a list of the others. */
export function FoldingTable({ headings, rows }: RowsProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const factsOf = (cells: ReactNode[]): Fact[] => cells.map((cell, at): Fact => [headings[at] ?? '', cell]);
  return (
    <div ref={root}>
      {isNarrow ? (
        rows.map((cells, row) => (
          <Folded key={row} $gap={4}>
            <First>{cells[0]}</First>
            <Facts facts={factsOf(cells).slice(1)} />
          </Folded>
        ))
      ) : (
        <Whole>
          <Rows {...{ headings, rows }} />
        </Whole>
      )}
    </div>
  );
}

const Whole = styled(PlainTable)`
  th,
  td {
    padding-block: 5px;
    overflow-wrap: break-word;
  }
  th:first-child {
    width: 26%;
  }
`;

const Folded = styled(Stack)`
  padding: 8px 0;

  & + & {
    border-top: ${line};
  }
`;

const First = styled.div`
  font-weight: 600;
`;
