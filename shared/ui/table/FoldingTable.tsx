import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useWidth } from '../hooks';
import { Stack } from '../layout';
import { NARROW_WIDTH, PlainTable } from '../page';
import { Facts, type Fact } from '../Panel';
import { line } from '../tokens';

/** A table in a card, drawn whole. Where it is narrow, each row becomes its first cell over a list of the others. */
export function FoldingTable({ headings, rows }: { headings: string[]; rows: ReactNode[][] }): ReactNode {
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
